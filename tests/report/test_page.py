"""What `render_report` and the command put in the page. The browser's part is tested apart."""

import csv
import random
from datetime import date, timedelta

import pytest
from helpers import about, load_model, said, silent, unpacked
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_featlex import Entry, FeatlexError, Lexicon, extract, render_report, write_report

LEXICON = Lexicon([Entry("good", None, 0.6)])
REVIEWS = [
    *[("The room was dirty.", 2, "Sol")] * 6,
    *[("The staff were friendly. Lovely room.", 10, "Mar")] * 7,
    ("We arrived on Monday.", 8, "Mar"),
]


def found(texts, **options):
    return about(render_report(LEXICON, texts, **options))


def having(*themes, **columns):
    opinions = [said("Poor.", "Poor", theme=theme)["opinions"][0] for theme in themes]
    return {"text": "Poor.", "opinions": opinions, **columns}


@pytest.fixture(scope="module")
def nlp():
    nlp = load_model()
    nlp.add_pipe("featlex_orientation")
    nlp.add_pipe("featlex_opinions")
    return nlp


@pytest.fixture(scope="module")
def folder(nlp, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    nlp.to_disk(folder / "pipeline")
    with (folder / "reviews.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("text", "rating", "Hotel"), *REVIEWS])
    LEXICON.save(folder / "lexicon.jsonl")
    return folder


def test_docs_and_extracted_texts_give_the_same_findings(nlp):
    texts = [text for text, _, _ in REVIEWS]
    findings = found(nlp.pipe(texts))
    assert (findings["themes"][0]["name"], findings["themes"][0]["reviews"]) == (
        "room was dirty",
        6,
    )
    assert findings == found(extract(nlp, texts))


@pytest.mark.parametrize(
    ("text", "words", "target", "name"),
    [
        ("Sadly one side stopped working.", "stopped working", None, "one side stopped working"),
        ("The left speaker is dead.", "dead", "speaker", "left speaker is dead"),
        ("Such a poor mic!", "poor", "mic", "poor mic"),
        ("The mic isn't good.", "n't good", "mic", "mic isn't good"),
    ],
)
def test_a_theme_is_named_as_the_reviews_put_it(text, words, target, name):
    assert [theme["name"] for theme in found([said(text, words, target)] * 3)["themes"]] == [name]


def test_wordings_are_one_theme_and_bare_verdicts_none():
    texts = [
        *[said("The mic is poor.", "poor", "mic"), said("Terrible mics", "Terrible", "mics")] * 2,
        *[said("A waste of money.", "waste of money"), said("Big problem.", "Big problem")] * 9,
    ]
    assert [theme["reviews"] for theme in found(texts)["themes"]] == [4]


@pytest.mark.parametrize(
    ("complainers", "others", "stars"),
    [([1] * 4, [5] * 50, None), ([1] * 50, [5] * 4, None), ([2] * 40, [4, 5] * 20, [-2.5, 0.59])],
)
def test_stars_are_given_only_where_the_ratings_bear_them_out(complainers, others, stars):
    texts = [having("mic", rating=n) for n in complainers] + [silent(rating=n) for n in others]
    assert found(texts)["themes"][0]["stars"] == (stars and pytest.approx(stars, abs=0.01))


def test_a_theme_is_not_blamed_for_the_company_it_keeps():
    texts = [having("dead", "dull", rating=1)] * 60 + [having("dull", rating=5)] * 30
    dead, dull = found(texts + [silent(rating=5)] * 60)["themes"]
    assert (dead["name"], dead["stars"][0], dull["stars"][0]) == pytest.approx(
        ("dead", -4, 0), abs=1e-3
    )


def monthly(*counts):
    """For each month, the reviews with the theme and all of its reviews."""
    return [
        (having("crash") if n < own else silent()) | {"date": f"2023-{month:02}-15"}
        for month, (own, total) in enumerate(counts, 1)
        for n in range(total)
    ]


@pytest.mark.parametrize(
    ("last", "changes"),
    [((25, 100), [("2023-07", 25, 4, "rose")]), ((40, 1000), []), ((7, 100), []), ((1, 1), [])],
)
def test_only_a_rise_beyond_volume_and_chance_is_flagged(last, changes):
    rows = found(monthly(*[(4, 100)] * 6, last))["changes"]
    assert [(r["period"], r["reviews"], r["expected"], r["change"]) for r in rows] == changes


def test_a_theme_that_was_unknown_is_new():
    assert found(monthly(*[(0, 100)] * 6, (9, 100)))["changes"][0]["change"] == "new"


def test_many_themes_at_random_dates_raise_no_alarm():
    chance = random.Random(0)
    days = [str(date(2021, 1, 1) + timedelta(chance.randrange(1000))) for _ in range(6000)]
    assert not found([having(f"t{int(chance.expovariate(0.03))}", date=d) for d in days])["changes"]


@pytest.mark.parametrize(
    ("column", "cells", "periods"),
    [
        ("date", ["2024-02-01T23:00:00-08:00", "2023-08-31"], ("2023-08", "2024-02")),
        ("unixReviewTime", [1706788800, 1693483200], ("2023-08", "2024-02")),
        ("created_at", [1706788800000, 0, "1693483200000"], ("2023-08", "2024-02")),
        ("Review Date", [45323, 45169.5], ("2023-08", "2024-02")),
        ("Datum", ["1. Februar 2024", "31.08.23"], ("2023-08", "2024-02")),
        ("x", ["Reviewed in India on 1 February 2024", "Aug 31, 2023"], ("2023-08", "2024-02")),
        ("x", ["01/02/2024", "31/08/2023", "N/A"], ("2023-08", "2024-02")),
        ("month", ["2024-01", "2024-02"], ("2024-01", "2024-02")),
        ("date", ["2024-01-10", "2024-02-07"], ("2024-01-08", "2024-02-05")),
        ("month", ["Aug-23", "Feb-24"], ("2023-08", "2024-02")),
        ("date", ["2004-01-10", *["2024-01-10", "2024-02-07"] * 50], ("2024-01-08", "2024-02-05")),
        ("reply_date", ["2024-01-10"], ()),
        ("price", [45323, 1706788800], ()),
        ("app", ["4.10.2", "4.9.1"], ()),
    ],
)
def test_the_date_column_is_found_and_read(column, cells, periods):
    names = found([silent(**{column: cell}) for cell in cells])["periods"]
    assert (*names[:1], *names[-1:]) == periods


def test_dates_that_read_two_ways_are_left_out_with_the_reason(caplog):
    texts = [silent(date=cell) for cell in ("01/02/2024", "03/04/2024")]
    assert not found(texts)["periods"] and "the day or the month first" in caplog.text
    with pytest.raises(FeatlexError, match="'date' could have the day or the month first"):
        found(texts, date_column="Date")


def test_each_file_may_have_its_own_order_of_day_and_month():
    files = {
        "uk.csv": ["03/03/2024", "12/03/2024", "20/03/2024"],
        "us.csv": ["03/12/2024", "03/20/2024"],
    }
    texts = [silent(date=cell, file=name) for name, cells in files.items() for cell in cells]
    assert found(texts)["periods"] == ["2024-02-26", "2024-03-04", "2024-03-11", "2024-03-18"]
    assert (
        "the day or the month" in found([text | {"file": "one"} for text in texts])["dateProblem"]
    )


def test_the_best_named_date_column_wins_and_another_file_may_have_its_own():
    texts = [silent(stayed="2019-05-05", date="2024-01-20"), silent(posted="2024-09-20")]
    assert found(texts)["periods"][::8] == ["2024-01", "2024-09"]


@pytest.mark.parametrize(
    ("cells", "groups"),
    [
        (["2024-02-01T10:00:00Z", "2024-02-09", "2023-12-31"], ["2023-12", "2024-02"]),
        ([1706788800, 1693483200], ["2023-08", "2024-02"]),
        (["13/01/2024", "02/03/2024"], ["2024-01", "2024-03"]),
        (["01/02/2024", "03/04/2024"], ["01/02/2024", "03/04/2024"]),
        (
            [f"{y}-{m}-01" for y in (2021, 2022, 2023) for m in range(1, 13)],
            ["2021", "2022", "2023"],
        ),
        (["July", "May", "June"], ["May", "June", "July"]),
        ([10, 9.0, 10], ["9", "10"]),
        (["4.10", "4.9", "4.9.1"], ["4.9", "4.9.1", "4.10"]),
        (["hyatt ", "Hyatt", "Hyatt", "Ibis", None], ["Hyatt", "Ibis"]),
    ],
)
def test_groups_are_joined_and_put_in_order(cells, groups):
    compared = found([silent(when=cell) for cell in cells], by="When")["groups"]
    assert [name for name, _ in compared] == groups


@settings(max_examples=25)
@given(
    st.lists(st.one_of(st.text(max_size=25), st.integers(), st.floats(), st.dates()), min_size=1)
)
def test_no_cell_breaks_the_dates_or_the_groups(cells):
    texts = [silent(date=cell, kind=cell) for cell in [*cells, "x"]]
    assert len(found(texts, by="kind")["groups"]) <= len(texts)


def test_a_sentence_says_what_sets_a_group_apart():
    texts = [having("lift", rating=2, inn="Sol")] * 20 + [silent(rating=4, inn="Sol")] * 20
    texts += [silent(rating=4, inn=name) for name in ["Mar"] * 60 + ["Tiny"]]
    assert dict(found(texts, by="inn")["groups"]) == {
        "Mar": "Rated 1.0 stars above the others.",
        "Sol": "Rated 1.0 stars below the others; "
        "more complaints of “lift” (50% against 0% elsewhere).",
        "Tiny": "Nothing sets it apart beyond chance.",
    }


def test_a_missing_column_is_reported_before_all_is_read():
    texts = (silent(hotel="Sol") for _ in range(2000))
    with pytest.raises(FeatlexError, match="no column 'hotle' .* 'hotel'"):
        render_report(LEXICON, texts, by="hotle")
    assert next(texts, None)


@pytest.mark.parametrize(
    ("lexicon", "texts", "problem"),
    [
        ("pipeline", [], "expected a Lexicon"),
        (LEXICON, "reviews.csv", "expected a list"),
        (LEXICON, ["Just text."], "expected a dict"),
        (LEXICON, [silent(hotel="")], "'hotel' is empty"),
        (LEXICON, [silent(hotel=f"h{n}") for n in range(10_001)], "over 10,000 values"),
    ],
)
def test_bad_arguments_write_nothing(tmp_path, lexicon, texts, problem):
    with pytest.raises(FeatlexError, match=problem):
        write_report(lexicon, texts, output=tmp_path / "report.html", by="hotel")
    assert not list(tmp_path.iterdir())


def test_half_an_emoji_is_written(tmp_path):
    texts = [said("Poor \ud83d mic.", "Poor", "mic", model="\ud83d")]
    write_report(LEXICON, texts, output=tmp_path / "report.html", by="model")
    assert "Poor ? mic" in unpacked((tmp_path / "report.html").read_text("utf-8"))


def test_the_lexicons_own_examples_stay_out():
    lexicon = Lexicon([Entry("cheap", None, -0.4, examples=["It feels cheap."])])
    assert "cheap" in (page := unpacked(render_report(lexicon))) and "It feels" not in page


def test_extracted_files_give_the_same_findings_with_no_parser(featlex, folder, tmp_path):
    def findings(pipeline, reviews):
        output, options = tmp_path / "report.html", ["--by", "hotel", "--title", "T", "--jobs", 1]
        featlex("report", pipeline, reviews, *options, "-o", output)
        whole = about(output.read_text("utf-8"))
        return whole["themes"], whole["groups"]

    direct = findings(folder / "pipeline", folder / "reviews.csv")
    assert direct[0][0]["name"] == "room was dirty" and round(direct[0][0]["stars"][0], 1) == -3.9
    for name in ("opinions.jsonl", "opinions.csv"):
        path = tmp_path / name
        featlex("extract", folder / "pipeline", folder / "reviews.csv", "--jobs", 1, "-o", path)
        assert findings(folder / "lexicon.jsonl", path) == direct
    header, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([header, *sorted(rows, key=lambda row: row[2])])
    assert findings(folder / "lexicon.jsonl", path)[1] == direct[1]


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("lexicon.jsonl --by Hotel -o out.html", "--by would do nothing"),
        ("pipeline reviews.csv --by city -o out.html", "no column 'city'"),
        ("pipeline reviews.csv --date-column day -o out.html", "no date column 'day'"),
        ("pipeline absent.csv -o out.html", "absent.csv"),
        ("absent -o out.html", "absent"),
        ("pipeline reviews.csv -o reviews.csv", "would replace the input"),
    ],
)
def test_the_command_names_the_fault(featlex, folder, monkeypatch, arguments, problem):
    monkeypatch.chdir(folder)
    assert problem in featlex("report", *arguments.split(), "--jobs", 1, code=1)
    assert not (folder / "out.html").exists()
