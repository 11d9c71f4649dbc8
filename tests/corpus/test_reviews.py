import csv
import gzip
import io
import json
import logging
import sys

import openpyxl
import pytest
import spacy
from spacy.tokens import DocBin

from spacy_featlex import FeatlexError
from spacy_featlex.corpus import Columns, as_reviews, read_reviews

HEADER = ["id", "title", "text", "rating", "hotel"]
ROWS = [
    ["a", "Great stay", "The room was clean, and the café was lovely.", 5, "Sol"],
    ["b", "Too noisy!", 'They said "sorry"; it cost £90.\nNever again.', 2, "Sol"],
    ["c", "", "Breakfast wasn’t bad", 3.5, "Park"],
]
EXPECTED = [
    ("a", "Great stay. The room was clean, and the café was lovely.", 5, "Sol"),
    ("b", 'Too noisy! They said "sorry"; it cost £90.\nNever again.', 2, "Sol"),
    ("c", "Breakfast wasn’t bad", 3.5, "Park"),
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def delimited(rows=(HEADER, *ROWS), **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(rows)
    return text.getvalue()


def jsonl(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def texts(reviews):
    return [review.text for review in reviews]


SAVED = {
    "plain.csv": delimited(),
    "SEMICOLONS.CSV": delimited(delimiter=";").replace("3.5", "3,5"),
    "sep.csv": "sep=;\n" + delimited(delimiter=";"),
    "tabs.tsv": delimited(delimiter="\t"),
    "unicode.txt": delimited(delimiter="\t").encode("utf-16"),
    "bom.csv": delimited().encode("utf-8-sig"),
    "windows.csv": delimited().encode("cp1252"),
    "mac.csv": delimited().replace("\r\n", "\r"),
    "titled.csv": "Reviews of May\n\nTitle,My export\n" + delimited() + ",,,,\n\n",
    "capitals.csv": delimited([["ID", "Review Title", "REVIEW_TEXT ", "Stars", "hotel"], *ROWS]),
    "twice-headed.csv": delimited([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "packed.csv.gz": gzip.compress(delimited().encode()),
    "no-suffix": delimited(),
    "lines.jsonl": jsonl(RECORDS),
    "powershell.jsonl": jsonl(RECORDS).encode("utf-16"),
    "array.json": json.dumps(RECORDS, indent=2),
    "pandas.json": json.dumps({k: dict(enumerate(r[k] for r in RECORDS)) for k in HEADER}),
    "columns.json": json.dumps({key: [record[key] for record in RECORDS] for key in HEADER}),
    "fenced.csv": f"```csv\n{delimited()}```\n",
    "wrapped.json": json.dumps({"data": {"reviews": RECORDS}}),
    "grouped.json": json.dumps(
        [
            {"hotel": r["hotel"], "reviews": [{k: v for k, v in r.items() if k != "hotel"}]}
            for r in RECORDS
        ]
    ),
    "book.xlsx": workbook(
        notes=[["Comments"], ["Saved in May"]], data=[["May"], [], HEADER, *ROWS]
    ),
    "two-sheets.xlsx": workbook(may=[HEADER, ROWS[0]], june=[HEADER, *ROWS[1:]]),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_reads_the_same(save, name):
    reviews = read_reviews(save(name, SAVED[name]))
    for _ in range(2):
        assert [(r.id, r.text, r.rating, r.columns["hotel"]) for r in reviews] == EXPECTED


@pytest.mark.parametrize("name", ["plain.csv", "lines.jsonl", "packed.csv.gz", "book.xlsx"])
def test_standard_input_can_be_read_twice(save, monkeypatch, name):
    data = save(name, SAVED[name]).read_bytes()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    reviews = read_reviews("-")
    assert texts(reviews) == texts(reviews) == [row[1] for row in EXPECTED]


def test_it_says_once_which_columns_it_took(save, caplog):
    caplog.set_level(logging.INFO, "spacy_featlex")
    reviews = read_reviews(save("r.csv", delimited()))
    assert list(reviews) == list(reviews)
    message, account = caplog.messages
    assert account.endswith("r.csv: took 3 rows, skipped 0")
    assert "text from 'text', title from 'title', rating from 'rating' (out of 5)" in message
    assert next(iter(reviews)).columns == {"rating": "5", "hotel": "Sol"}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(save, encoding):
    content = "text\n" + "A plain room\n" * 30_000 + "The café wasn’t open\n"
    assert (
        texts(read_reviews(save("r.csv", content.encode(encoding))))[-1] == "The café wasn’t open"
    )


def test_web_leftovers_are_cleaned():
    dirty = "Bed &amp; board<br />was <b>fine</b>&#33; I <3 it, R&notes\xa0cafe\u0301\0"
    assert texts(as_reviews([dirty])) == ["Bed & board\nwas fine! I <3 it, R&notes café"]


@pytest.mark.parametrize(
    ("cells", "stars"),
    [
        (["4,0", "4/5", "4.0 out of 5 stars", "8 / 10", "★★★★☆", "80%", "Four stars"], [4] * 7),
        (["Rated 4", "", "n/a", "#DIV/0!", "４"], [4, None, None, None, 4]),
        ([2, 4, 10], [1, 2, 5]),
        ([10, 30, 50], [1, 3, 5]),
        ([40, 60, 95], [2, 3, 4.75]),
        ([-2, 0, 2], [1, 3, 5]),
        ([0, 1], [1, 5]),
        ([0, 2, 4] * 10, [1, 3, 5] * 10),
        ([4] * 600 + [10] * 600, [2] * 600 + [5] * 600),
        ([None] * 600 + [4], [None] * 600 + [4]),
    ],
)
def test_ratings_become_stars(save, cells, stars):
    records = [{"text": "Fine", "rating": cell} for cell in cells]
    assert [r.rating for r in read_reviews(save("r.jsonl", jsonl(records)))] == stars
    assert [r.rating for r in as_reviews(records)] == stars


def test_a_slip_does_not_rescale_the_other_ratings(save):
    path = save("r.csv", "text,rating\n" + "Fine,4\n" * 40 + "Good,55\n")
    with pytest.raises(FeatlexError, match=r"r.csv:42: this rating is off the scale"):
        list(read_reviews(path))


def test_json_keys_may_come_late_or_in_another_case(save):
    records = [{"text": "Fine"}] * 600 + [{"Text": "Good", "rating": 4}]
    last = list(read_reviews(save("r.jsonl", jsonl(records))))[-1]
    assert (last.text, last.rating) == ("Good", 4)


def test_ambiguous_columns_are_listed_with_the_option(save):
    path = save("r.csv", "first,second\nThe big soft bed,The noise at night\n")
    with pytest.raises(FeatlexError, match="'first', 'second': choose with --text-column"):
        list(read_reviews(path))
    for name in ("SECOND", "2"):
        assert texts(read_reviews(path, columns=Columns(text=name))) == ["The noise at night"]
    with pytest.raises(FeatlexError, match="no column 'body' among 'first', 'second'"):
        list(read_reviews(path, columns=Columns(text="body")))


def test_a_products_title_is_not_read_as_a_sentence(save):
    path = save("r.csv", "title,text\n" + "".join(f"Great Phone X,Review {n}\n" for n in range(30)))
    assert texts(read_reviews(path))[0] == "Review 0"


@pytest.mark.parametrize(
    "content",
    [
        'ham\t"Hi there, you\nspam\tWin a "prize" now\nham\tSee you at six"\nham\ttext\n',
        'v1,v2,,\nHam,"""Hi there, you",,\nSPAM ,"Win a ""prize"" now",,\n'
        'ham.,"See you at six""",,\nham,text,,\n',
    ],
)
def test_labels_are_found_without_familiar_names(save, content):
    reviews = list(
        read_reviews(save("sms" if "\t" in content else "sms.csv", content), labelled=True)
    )
    assert [review.label for review in reviews] == ["ham", "spam", "ham", "ham"]
    assert texts(reviews) == ['"Hi there, you', 'Win a "prize" now', 'See you at six"', "text"]


def test_a_rating_serves_as_a_label_and_nothing_else_does(save):
    rated = save("r.csv", "text,stars\nGood,5\nSo so,3\nBad,1\n")
    labels = [review.label for review in read_reviews(rated, labelled=True)]
    assert labels == ["positive", "neutral", "negative"]
    with pytest.raises(FeatlexError, match="no label column among 'text'.*--label-column"):
        list(read_reviews(save("t.csv", "text\nGood\n"), labelled=True))


def test_plain_text_is_a_review_a_line(save):
    lines = ["Good, clean rooms", '"Quiet", they said', "Review", "Fine"]
    assert texts(read_reviews(save("r.txt", "\n\n".join(lines)))) == lines


def test_one_column_needs_no_quotes(save):
    path = save("r.csv", "review\nGood, clean rooms\nSmall; dark\n1,000 stairs\n")
    assert texts(read_reviews(path)) == ["Good, clean rooms", "Small; dark", "1,000 stairs"]


def test_a_folder_of_text_files_is_labelled_by_its_subfolders(save, tmp_path):
    save("neg/1.txt", "Dirty.\nAnd cold.")
    save("pos/1.txt", "Lovely.")
    save("pos/photo.jpg", b"\xff\xd8")
    save(".DS_Store", b"\0")
    found = [(r.id, r.text, r.label) for r in read_reviews(tmp_path, labelled=True)]
    assert found == [("neg/1.txt", "Dirty.\nAnd cold.", "neg"), ("pos/1.txt", "Lovely.", "pos")]


def test_docs_keep_their_annotation(save):
    docs = list(spacy.blank("en").pipe(["Good Room", " ", "Bad bed"]))
    docs[0][0].tag_, docs[0].cats = "JJ", {"POS": 1.0, "NEG": 0.0}
    for reviews in (read_reviews(save("r.spacy", DocBin(docs=docs).to_bytes())), as_reviews(docs)):
        first, second = reviews
        assert (first.label, first.doc[0].tag_, first.doc[1].lower_) == ("pos", "JJ", "room")
        assert second.doc.text == second.text == "Bad bed"


def test_things_in_memory_are_checked_too():
    mixed = iter(["Good", "", None, {"Review": "Bad", "id": 7.0}])
    assert [(r.text, r.id) for r in as_reviews(mixed)] == [("Good", None), ("Bad", "7")]
    for wrong, message in [("reviews.csv", "use read_reviews"), (["Good", 3], ":2: expected a")]:
        with pytest.raises(FeatlexError, match=message):
            list(as_reviews(wrong))


@pytest.mark.parametrize(
    ("name", "count", "rated"),
    [
        ("exports/amazon_in_headphones_multiline.csv", 374, True),
        ("exports/amazon_phone.xlsx", 770, True),
        ("exports/tripadvisor_cp1252.csv", 1299, False),
        ("exports/tripadvisor_fr_semicolon.csv", 227, True),
        ("labelled/SMSSpamCollection", 5574, False),
        ("labelled/spam.csv", 5572, False),
    ],
)
def test_public_files_read_whole(shared, name, count, rated):
    reviews = list(read_reviews(shared / "data" / name, labelled="labelled" in name))
    assert len(reviews) == count
    assert all((review.rating is not None) == rated for review in reviews)


def test_the_paper_reviews_inherit_their_papers_decision(shared):
    path, columns = (
        shared / "data/labelled/paper-reviews.json",
        Columns(label="preliminary_decision"),
    )
    labels = [review.label for review in read_reviews(path, columns=columns, labelled=True)]
    assert (labels.count("accept"), labels.count("reject")) == (257, 122)
