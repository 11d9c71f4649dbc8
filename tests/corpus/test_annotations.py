import json

import pytest
import spacy
from spacy.tokens import DocBin, Span

from spacy_featlex import FeatlexError
from spacy_featlex.corpus import as_annotated, has_annotations, read_annotations, write_table

TEXT = "The staff were not helpful ."
EXTRACTED = (
    "id text feature polarity score words target words_start words_end target_start target_end "
    "sentence Stars"
)


def record(text=TEXT, **opinion):
    return {"text": text, "opinions": [{"feature": "Service", "polarity": "Negative", **opinion}]}


def spelled(annotated):
    def at(place):
        return place and annotated.text[slice(*place)]

    return [(o.feature, o.polarity, [*map(at, o.words)], at(o.target)) for o in annotated.opinions]


def xml(attributes):
    return (
        '<Reviews><Review rid="1"><sentences><sentence><text>Hi &amp; bye</text></sentence>'
        f'<sentence><text>{TEXT}</text><Opinions><Opinion category="SERVICE" polarity="Negative" '
        f"{attributes}/></Opinions></sentence></sentences></Review></Reviews>"
    )


FORMATS = {
    "offsets.jsonl": json.dumps(record(words=[[15, 26]], target=[4, 9])),
    "quoted.jsonl": json.dumps(record(words=[["15", "26"]], target=[4.0, 9.0])),
    "typed.json": json.dumps([record(words="Not  helpful", target="staff")], indent=1),
    "oats.xml": xml(
        'target="staff" target_from="4" target_to="8" opinion_phrase="not helpful" '
        'opinion_phrase_from="13" opinion_phrase_to="23"'
    ),
    "acos.tsv": f"{TEXT}\t1,2 SERVICE 0 3,5\r\n",
    "asqp.txt": f"{TEXT}####[('staff', 'service', 'negative', 'not helpful')]\n",
    "sheet.csv": f"May\n\nText;Feature;Polarity;Words;Target\n{TEXT};Service;NEG;not helpful;staff",
}


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_opinion(tmp_path, name):
    (tmp_path / name).write_text(FORMATS[name])
    [text] = read_annotations(tmp_path / name)
    assert spelled(text) == [("service", "negative", ["not helpful"], "staff")]
    assert has_annotations(tmp_path / name)


def test_semeval_2022_has_pieces_and_no_features():
    opinion = {
        "Source": [[], []],
        "Target": [["staff"], ["4:9"]],
        "Polar_expression": [["not", "helpful"], ["15:18", "19:26"]],
        "Polarity": "Negative",
    }
    [text] = as_annotated([{"sent_id": "s1", "text": TEXT, "opinions": [opinion]}])
    assert (text.id, spelled(text)) == (
        "s1",
        [("general", "negative", ["not", "helpful"], "staff")],
    )


@pytest.mark.parametrize(
    ("text", "words", "target", "places"),
    [
        ("Good bed and a good view", "good", "view", [(15, 19)]),
        ("Unclean hall, clean bed", "clean", None, [(14, 19)]),
        ("It wasn’t very nice", "wasn't ... nice", None, [(3, 9), (15, 19)]),
        ("It was n't nice", "wasn't nice", None, [(3, 15)]),
        (" <b>Odd</b> &amp;", [[4, 7]], None, [(4, 7)]),
    ],
)
def test_typed_words_are_placed_in_the_unaltered_text(text, words, target, places):
    [found] = as_annotated([record(text, words=words, target=target)])
    assert (found.text, list(found.opinions[0].words)) == (text, places)


def test_what_cannot_be_placed_is_counted(caplog):
    first, _ = as_annotated([record(words="rude", target="staff"), record(words=[[15, 99]])])
    assert spelled(first) == [("service", "negative", [], "staff")]
    assert "2 phrases could not be placed" in caplog.text and "'rude' on line 1" in caplog.text


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
def test_extracted_rows_read_back_after_sorting_and_editing(tmp_path, suffix):
    text, path = "- Good bed.\r\nGood view, bad tea.", tmp_path / f"opinions{suffix}"
    rows = [
        [1, text, "view", "positive", 0.9, "Good", "view", 13, 17, 18, 22, "Good view", "8/10"],
        [2, "We came by car.", *[None] * 10, "4/10"],
        [1, text, "tea", "negative", -0.5, "bad", None, 2, 6, 7, 10, "", "8/10"],
    ]
    write_table(path, EXTRACTED.split(), rows)
    first, second = read_annotations(path)
    assert (first.id, first.text, first.rating, first.columns) == ("1", text, 4, {"Stars": "8/10"})
    found = [(o.words, o.target, o.score) for o in first.opinions]
    assert found == [(((13, 17),), (18, 22), 0.9), (((24, 27),), None, -0.5)]
    assert (second.opinions, second.rating, has_annotations(path)) == ([], 2, True)


def test_extracted_records_keep_their_other_columns():
    [text] = as_annotated([record(words=[], score=-0.4) | {"rating": "4,0", "hotel": "Sol"}])
    assert (text.rating, text.columns["hotel"], text.opinions[0].score) == (4, "Sol", -0.4)


def test_a_text_written_once_serves_the_rows_below(tmp_path):
    (tmp_path / "a.csv").write_text("text,polarity,words\nBig but dark,+,big\n,-,dark\n")
    [text] = read_annotations(tmp_path / "a.csv")
    assert [opinion.polarity for opinion in text.opinions] == ["positive", "negative"]


def test_span_groups(tmp_path, caplog):
    doc = spacy.blank("en")(TEXT)
    doc.spans["sc"] = [Span(doc, 3, 5, "Service:NEGATIVE"), Span(doc, 1, 2, "PERSON")]
    doc.spans["staff"] = [Span(doc, 4, 5, "positive")]
    DocBin(docs=[doc]).to_disk(tmp_path / "a.spacy")
    [text] = read_annotations(tmp_path / "a.spacy")
    assert spelled(text) == [
        ("service", "negative", ["not helpful"], None),
        ("staff", "positive", ["helpful"], None),
    ]
    assert "1 spans have no polarity" in caplog.text
    assert list(as_annotated([doc])) == [text]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("r.csv", "text,category,sentiment\nGood,phones,positive\n"),
        ("r.jsonl", '{"text": "Good", "rating": 5}\n'),
        ("r.txt", "Good\nBad\n"),
    ],
)
def test_reviews_are_not_annotations(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    assert not has_annotations(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "line", "message"),
    [
        ("offsets.jsonl", '{"text": "a"}', 'the record needs "opinions"'),
        ("offsets.jsonl", json.dumps(record(polarity="good")), "the polarity is 'good'"),
        ("offsets.jsonl", json.dumps(record(words=[1, 2, 3])), "expected text or"),
        ("acos.tsv", "a\t1,2 SERVICE 7 3,5", "expected '1,2"),
        ("asqp.txt", "a####[('staff', 'service')]", "expected text####"),
    ],
)
def test_a_bad_annotation_names_its_line(tmp_path, name, line, message):
    (tmp_path / name).write_text(f"{FORMATS[name].strip()}\n{line}\n")
    with pytest.raises(FeatlexError, match=f"{name}:2: {message}"):
        read_annotations(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "texts", "opinions"),
    [
        ("oats/Hotels_corr.xml", 1497, 11437),
        ("acos/laptop_quad_train.tsv", 2934, 4172),
        ("asqp/hotels", 2050, 3867),
        ("opener", 4546, 8535),
    ],
)
def test_published_corpora_read_whole(shared, name, texts, opinions):
    found = read_annotations(shared / "data/corpora" / name)
    assert (len(found), sum(len(text.opinions) for text in found)) == (texts, opinions)
