"""Files as people really save them."""

import logging

import pyarrow
import pyarrow.parquet
import pytest
import srsly
import xlsxwriter
from helpers import about, general_pipeline, load_model, said

import spacy_featlex as fl
from spacy_featlex.lang.rules import get_rules, read_rules


def texts(reviews):
    return [review.text for review in reviews]


def test_the_shared_cases(shared):
    folder = shared / "cases" / "files"
    for case in srsly.read_jsonl(folder / "expected.jsonl"):
        reviews = list(fl.read_reviews(folder / case["file"]))
        whole, ratings = "\n".join(texts(reviews)), [review.rating for review in reviews]
        assert len(reviews) == case["documents"], case
        assert ratings == case.get("ratings", ratings), case
        assert "rated" not in case or len(ratings) - ratings.count(None) == case["rated"], case
        assert all(part in whole for part in case.get("has", [])), case
        assert not any(part in whole for part in case.get("lacks", [])), case


@pytest.mark.parametrize(
    "header",
    [
        "pros,cons",
        "Positive_Review,Negative_Review",
        "Vorteile,Nachteile",
        "What did you like best?,What did you like least?",
        "What did you like?,What didn't you like?",
        "What went well?,What could we do better?",
    ],
)
def test_two_sides_are_one_review_and_filler_is_empty(read, header):
    rows = "A roomy boot,The clutch judders\nKeen handling,No Negative\nN/A,Nothing.\n"
    assert texts(read(f"{header}\n{rows}")) == [
        "Pros: A roomy boot\nCons: The clutch judders",
        "Pros: Keen handling",
    ]


def test_text_columns_may_be_repeated(featlex, read, tmp_path):
    content = "first,second\nSoft and quiet bed,Cheap but cheerful bar\n"
    assert texts(read(content, text=["second", "1"])) == [
        "Cheap but cheerful bar\nSoft and quiet bed"
    ]
    columns = "--text-column", "first", "--text-column", "second"
    featlex("graph", tmp_path / "r.csv", *columns, "--parse", "none", "-o", tmp_path / "g.jsonl")
    assert len(fl.Graph.load(tmp_path / "g.jsonl")) == 2


def test_a_side_teaches_the_lexicon():
    rows = [
        {"pros": f"It is very blimful. {n}", "cons": f"It is very zorby. {n}"} for n in range(20)
    ]
    lexicon = fl.expand(fl.induce([]), usage=fl.count_usage(rows))
    assert lexicon.get("zorby") < -0.3 < 0.3 < lexicon.get("blimful")


def test_a_workbook_reads_as_its_csv_would(tmp_path):
    cells = ["=) lovely room", "=- far too hot", '=CONCATENATE("Good ","bed")']
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["text", "rating"])
        for row, (cell, result) in enumerate(zip(cells, [0, "#NAME?", "Good bed"], strict=True), 1):
            sheet.write_formula(row, 0, cell, None, result)
            sheet.write(row, 1, 0.8, book.add_format({"num_format": "0%"}))
    found = [(review.text, review.rating) for review in fl.read_reviews(tmp_path / "a.xlsx")]
    assert found == [("=) lovely room", 4), ("=- far too hot", 4), ("Good bed", 4)]


ANSWERS = [
    "The tutor was patient and the room was warm.",
    "The chairs were hard and the tea was cold.",
]
SURVEYS = {
    "a question": "What did you think of the course?\n{0}\n{1}\n",
    "a request": "When,Please tell us about your day with us!\n3 May,{0}\n4 May,{1}\n",
    "labels and ids": "Q1,Q2\nYour age,Your thoughts\n"
    '"{{""ImportId"":""Q1""}}","{{""ImportId"":""Q2""}}"\n31,{0}\n45,{1}\n',
    "labels": "Q1,Q2\nHow old are you?,How was it?\n31,{0}\n45,{1}\n",
    "kinds of answer": "Respondent,How was it?\n,Open-Ended Response\n11,{0}\n12,{1}\n",
    "owner replies": "Review,Owner reply\n{0},Thank you so much for coming along\n"
    "{1},We are sorry to hear all this\n",
    "a product's title": "title,text\nSuperb Weekend Course,{0}\nSuperb Weekend Course,{1}\n",
    "bbcode": "text\n[quote=Al][b]{0}[/b][/quote]\n[list][*][url=http://a.example]{1}[/url][/list]\n",
}


@pytest.mark.parametrize("name", SURVEYS)
def test_only_the_answers_are_reviews(read, name):
    assert texts(read(SURVEYS[name].format(*ANSWERS))) == ANSWERS


def test_a_sparse_text_column_beside_a_full_one_is_a_choice_for_the_user(read):
    rows = "".join(
        f"The guide knew a lot about site {n},{'Thanks for coming' * (n == 1)}\n" for n in range(6)
    )
    with pytest.raises(fl.FeatlexError, match="'Comment', 'Verdict'"):
        read("Verdict,Comment\n" + rows)


@pytest.mark.parametrize("separator", ["\t", ";", "|"])
def test_bare_quotes_do_not_merge_rows(read, separator):
    lines = ["stars,text", '4,"Nice desk', "1,Wobbly leg", '2,Only 30"']
    assert [r.rating for r in read("\n".join(lines).replace(",", separator))] == [4, 1, 2]


def test_long_cells_with_line_breaks_and_every_separator(read):
    cell = "One, two, three; four | five\n" * 400
    rows = "".join(f'{n};"{cell}{n}";4\n' for n in range(12))
    assert texts(read("id;review;rating\n" + rows)) == [f"{cell}{n}" for n in range(12)]


def test_parquet(tmp_path):
    pyarrow.parquet.write_table(
        pyarrow.table({"review": ["Roomy", None], "stars": [5, 1]}), tmp_path / "r.parquet"
    )
    assert [(r.text, r.rating) for r in fl.read_reviews(tmp_path / "r.parquet")] == [("Roomy", 5)]


def test_a_read_accounts_for_every_row(read, caplog):
    caplog.set_level(logging.INFO, "spacy_featlex")
    read("May\ntext,stars\nFine,4\n,3\nN/A,2\n,\nGood,5\n")
    reasons = (
        "1 with no text, 1 with only filler, such as N/A, 1 in a title or a second header, 1 empty"
    )
    assert caplog.messages[-1].endswith(f"took 2 rows, skipped 4 ({reasons})")


PASTED = "The shower was filthy and nobody came to clean it."


def test_copies_count_once_and_stock_phrases_do_not(caplog):
    caplog.set_level(logging.INFO, "spacy_featlex")
    copies = [said(text, "filthy", "shower") for text in [PASTED, PASTED.upper(), f" {PASTED}"]]
    stock = [said("Very good product", "good", feature="general")] * 4
    assert [(row["reviews"], row["out_of"]) for row in fl.summarize(copies + stock)] == [
        (4, 5),
        (1, 5),
    ]
    assert "2 copies were left out" in caplog.text
    assert about(fl.render_report(fl.Lexicon(), copies))["copies"] == 2
    graph = fl.mine_graph(["The bed in our room was soft and warm."] * 7, parse="none")
    assert list(graph) == [("soft", "warm", 1, 0)]


SPANISH = [
    "Vinimos con mi madre y no hubo ningún problema con la reserva.",
    "La habitación era muy bonita y estaba limpia.",
]
FRENCH = [
    "Nous avons passé un très bon séjour dans cet hôtel près de la gare.",
    "Le personnel était aimable.",
]


def test_another_language_is_used_or_named():
    assert fl.build(SPANISH).lexicon.lang == "es"
    with pytest.raises(fl.FeatlexError, match=r"no rules for French \(fr\)"):
        fl.build(FRENCH)
    with pytest.raises(fl.FeatlexError, match=r"the text is Spanish \(es\), not English"):
        fl.build(SPANISH, lang="en")


def test_extraction_stops_at_another_language_and_passes_over_strays(caplog):
    nlp = general_pipeline()
    with pytest.raises(fl.FeatlexError, match="Spanish"):
        list(fl.extract(nlp, SPANISH))
    *english, stray = fl.extract(nlp, [PASTED] * 9 + SPANISH[:1])
    assert all(text.opinions for text in english) and (stray.text, stray.opinions) == (
        SPANISH[0],
        [],
    )
    assert "1 texts in other languages" in caplog.text


def test_corrections_do_not_ignore_a_column_that_may_be_the_feature(tmp_path):
    (tmp_path / "a.csv").write_text("Term,Features,Orientation,Note\nlong,wait,-1,mine\n")
    assert fl.read_corrections(tmp_path / "a.csv")[0][:3] == ("long", "wait", -1)
    (tmp_path / "b.csv").write_text("term,about,orientation\nlong,wait,-1\n")
    with pytest.raises(fl.FeatlexError, match="b.csv:2: the column 'about' is unknown"):
        fl.read_corrections(tmp_path / "b.csv")


def test_semeval_2014_counts_an_opinion_once(tmp_path):
    (tmp_path / "a.xml").write_text(
        "<sentences><sentence><text>Tasty soup, at a price.</text><aspectTerms>"
        '<aspectTerm term="soup" polarity="positive" from="6" to="10"/></aspectTerms>'
        "<aspectCategories>"
        '<aspectCategory category="food" polarity="positive"/>'
        '<aspectCategory category="price" polarity="negative"/></aspectCategories>'
        "</sentence></sentences>"
    )
    [text] = fl.read_annotations(tmp_path / "a.xml")
    assert [(o.feature, text.quote(o.target)) for o in text.opinions] == [
        ("food", "soup"),
        ("price", None),
    ]


def test_a_rule_may_be_true_or_false(featlex, tmp_path):
    load_model()
    (tmp_path / "r.txt").write_text("The sea was wild, and cold.\n")
    (tmp_path / "rules.yml").write_text(
        "conjunction_patterns:\n"
        "  - - {RIGHT_ID: left, RIGHT_ATTRS: {IS_PUNCT: false, LENGTH: {'>': 2}}}\n"
        "    - {LEFT_ID: left, REL_OP: '.*', RIGHT_ID: right, RIGHT_ATTRS: {LOWER: no}}\n"
    )
    featlex(
        "graph", tmp_path / "r.txt", "--rules", tmp_path / "rules.yml", "-o", tmp_path / "g.jsonl"
    )
    pattern = get_rules("en", read_rules(tmp_path / "rules.yml", "en")).items(
        "conjunction_patterns"
    )[-1]
    assert [node["RIGHT_ATTRS"] for node in pattern] == [
        {"IS_PUNCT": False, "LENGTH": {">": 2}},
        {"LOWER": "no"},
    ]


@pytest.mark.parametrize(
    "content, candidates",
    [
        (
            "What did you like?,Anything else?\nThe soft wide bed,The lift was slow\n",
            "Anything else",
        ),
        (
            "comments,What would you add?\nThe soft wide bed,The lift was slow\n",
            "What would you add",
        ),
    ],
)
def test_no_answer_of_a_form_is_dropped_unasked(read, content, candidates):
    with pytest.raises(fl.FeatlexError, match=f"the text could be in .*{candidates}"):
        read(content)


def test_sides_may_be_terse_or_lists_but_keywords_are_no_side(read):
    whole = ["A fine car.\nPros: Price\nCons: Noise"]
    assert texts(read("review,pros,cons\nA fine car.,Price,Noise\n")) == whole
    listed = '[{"text": "A fine car.", "pros": ["Price"], "cons": ["Noise"]}]'
    assert texts(read(listed, "r.json")) == whole
    assert texts(read("review,negative_keywords\nA fine car.,road noise\n")) == ["A fine car."]


def test_product_names_that_never_repeat_are_no_titles(read):
    rows = "".join(f"Perfect Comfort Pillow X{n} for Kids,It came on day {n}.\n" for n in range(4))
    assert texts(read(f"title,review\n{rows}"))[0] == "It came on day 0."


def test_bare_quotes_do_not_merge_rows_that_lack_a_cell(read):
    content = 'stars\ttext\tyear\n5\t"Fine stay\t2024\n1\tTiny TV\n3\tIt was 32"\t2024\n'
    assert texts(read(content, "r.tsv")) == ['"Fine stay', "Tiny TV", 'It was 32"']


def test_prose_that_starts_like_a_formula_is_text(tmp_path):
    cells = ["text", "=A1 service from the staff", "=( AWFUL(really) room"]
    with xlsxwriter.Workbook(tmp_path / "r.xlsx") as workbook:
        workbook.add_worksheet().write_column(0, 0, cells)
    assert texts(fl.read_reviews(tmp_path / "r.xlsx")) == cells[1:]


def test_parquet_text_may_be_bytes(tmp_path):
    pyarrow.parquet.write_table(pyarrow.table({"text": ["Süß".encode()]}), tmp_path / "r.parquet")
    assert texts(fl.read_reviews(tmp_path / "r.parquet")) == ["Süß"]


def test_corrections_may_have_remarks(tmp_path):
    (tmp_path / "c.csv").write_text("term,orientation,Note\ncheap,-1,means shoddy\n")
    assert [c[:3] for c in fl.read_corrections(tmp_path / "c.csv")] == [("cheap", "", -1)]
