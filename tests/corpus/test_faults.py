import gzip
import io
import json
import zipfile
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_featlex import FeatlexError
from spacy_featlex.corpus import has_annotations, read_annotations, read_reviews

MEGABYTE = 1_000_000


def packed_workbook():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 101 * MEGABYTE)
    return data.getvalue()


FAULTS = {
    "cut.jsonl": (lambda: b'{"text": "a"}\n{"text": "b', ":2: not valid JSON"),
    "broken.jsonl": (lambda: b'{"text": "a\n{"text": "b"}\n', ":1: not valid JSON"),
    "cut.json": (lambda: b'[{"text": "a"},\n', ":1: not valid JSON, or truncated"),
    "number.jsonl": (lambda: b'{"text": "a"}\n7\n', ":2: expected a JSON object"),
    "nested.jsonl": (lambda: b'{"text": "a"}\n{"text": {"a": 1}}', ":2: expected text"),
    "quote.csv": (lambda: b'text,rating\nGood,5\n"Bad,1\nFine,3\n', ":3: a quotation mark"),
    "comma.csv": (lambda: b"text,rating\nGood,5\nBad, sad,1\n", ":3: 3 cells for 2 columns"),
    "mixed.csv": (lambda: b"text\n" + "café\n".encode() * 40_000 + b"\xe9\n", ":40002: not"),
    "cut.csv.gz": (lambda: gzip.compress(b"text\nGood\n")[:-9], ": truncated or damaged gzip"),
    "cut.xlsx": (lambda: b"PK\x03\x04", ": not an .xlsx workbook"),
    "old.xls": (lambda: b"\xd0\xcf\x11\xe0", ": this is an .xls"),
    "cut.spacy": (lambda: zlib.compress(b"a" * 99)[:-5], ": not a .spacy file"),
    "cut.xml": (lambda: b"<Reviews>\n<Review>", ":2: not valid XML"),
    "entity.xml": (lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><a/>', ":1: XML entities"),
    "deep.xml": (lambda: b"<a>" * 101, ":1: nested deeper"),
    "deep.jsonl": (lambda: b'{"a":' * 101 + b"1" + b"}" * 101, ":1: nested deeper"),
    "deeper.json": (lambda: b"[" * 100_000, ":1: nested deeper"),
    "many.json": (lambda: b'{"a": [' + b"0,[]," * 1_100_000 + b"0]}", ":1: a record has more"),
    "wide.csv": (lambda: b"text\n" + b"," * 20_000, ":2: more than the limit of 16,384 columns"),
    "long.txt": (lambda: b"a" * 33 * MEGABYTE, ":1: a record is longer"),
    "long.jsonl": (lambda: b'{"text": "' + b"a" * 33 * MEGABYTE, ":1: a record is longer"),
    "packed.txt.gz": (lambda: gzip.compress(b"\n" * MEGABYTE) * 102, ": unpacks to more"),
    "packed.xlsx": (packed_workbook, ": unpacks to more"),
    "packed.spacy": (lambda: zlib.compress(bytes(101 * MEGABYTE)), ": unpacks to more"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_bad_file_is_refused_by_name_and_line(tmp_path, name):
    content, message = FAULTS[name]
    (tmp_path / name).write_bytes(content())
    with pytest.raises(FeatlexError, match=name + message):
        list(read_reviews(tmp_path / name))
    (tmp_path / name).unlink()


def test_nothing_to_read_is_refused(tmp_path):
    with pytest.raises(FeatlexError, match="absent.csv: No such file"):
        read_reviews(tmp_path / "absent.csv")
    with pytest.raises(FeatlexError, match="no file to read"):
        read_reviews(tmp_path)


SAMPLES = {
    "a.jsonl": '{"text": "Rude staff", "rating": 2, "opinions": [{"feature": "service", '
    '"polarity": "negative", "words": [[0, 4]], "target": "staff"}]}\n',
    "a.csv": 'text,feature,polarity,words,words_start,stars\n"Rude, slow",bar,negative,slow,6,2\n',
    "a.tsv": "rude staff\t1,2 SERVICE#GENERAL 0 0,1\n",
    "a.txt": "Rude staff####[('staff', 'service', 'negative', 'Rude')]\n",
    "a.xml": '<Reviews><Review><sentence><text>Rude staff</text><Opinion target="staff" from="5" '
    'polarity="negative"/></sentence></Review></Reviews>',
}
SPLINTERS = [
    b"",
    b"-9",
    b"null",
    b"1e999",
    b"\xff",
    b"\0",
    *(bytes([c]) for c in b"\"'[]{}<,\t\n\\"),
]


@pytest.mark.parametrize("name", SAMPLES)
@given(
    edits=st.lists(st.tuples(st.integers(0, 150), st.integers(0, 6), st.sampled_from(SPLINTERS)))
)
def test_a_damaged_file_is_read_soundly_or_refused(tmp_path_factory, name, edits):
    data = SAMPLES[name].encode()
    for at, length, splinter in edits[:3]:
        data = data[:at] + splinter + data[at + length :]
    path = tmp_path_factory.getbasetemp() / name
    path.write_text(SAMPLES[name])
    assert has_annotations(path) and read_annotations(path)[0].opinions
    path.write_bytes(data)
    try:
        has_annotations(path)
        for text in read_annotations(path):
            places = [p for o in text.opinions for p in (*o.words, o.target) if p]
            assert all(0 <= start < end <= len(text.text) for start, end in places)
        assert all(r.text and 1 <= (r.rating or 1) <= 5 for r in read_reviews(path))
    except FeatlexError as error:
        assert str(error).startswith(str(path))


@settings(max_examples=20)
@given(
    extra=st.recursive(st.none() | st.integers() | st.text(), st.lists, max_leaves=5),
    padding=st.integers(65_480, 65_536),
    indent=st.sampled_from([None, 1]),
)
def test_json_reads_the_same_wherever_a_block_ends(tmp_path_factory, extra, padding, indent):
    path = tmp_path_factory.getbasetemp() / "blocks.json"
    path.write_text(" " * padding + json.dumps([{"text": "é", "x": extra}] * 2, indent=indent))
    assert [review.columns for review in read_reviews(path)] == [{"x": extra}] * 2
