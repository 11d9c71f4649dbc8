"""The report as `render_report` and the command write it. The browser's part is tested apart."""

import csv
import html
import json
import re

import pytest
from helpers import load_model, said, silent

from spacy_featlex import Entry, FeatlexError, Lexicon, extract, render_report, write_report

LEXICON = Lexicon([Entry("good", None, 0.6)])
REVIEWS = [
    *[("The room was dirty.", 2, "Sol")] * 6,
    *[("The staff were friendly. Lovely room.", 10, "Mar")] * 7,
    ("We arrived on Monday.", 8, "Mar"),
]


def section(page, name):
    """A section's text, as a reader sees it."""
    markup = re.search(rf'<section id="{name}">(.*?)</section>', page, re.S)[1]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def shown(texts, name="features", **options):
    return section(render_report(LEXICON, texts, **options), name)


def table(page):
    return json.loads(re.search('type="application/json">(.*?)</script>', page, re.S)[1])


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


def test_docs_and_extracted_texts_give_the_same_page(nlp):
    texts = [text for text, _, _ in REVIEWS]
    page = render_report(LEXICON, nlp.pipe(texts))
    assert "room was dirty 6 reviews" in section(page, "features")
    assert page == render_report(LEXICON, extract(nlp, texts))


@pytest.mark.parametrize(
    ("text", "words", "target", "phrase"),
    [
        ("Sadly one side stopped working.", "stopped working", None, "one side stopped working"),
        ("The left speaker is dead.", "dead", "speaker", "left speaker is dead"),
        ("Such a poor mic!", "poor", "mic", "poor mic"),
        ("The mic isn't good.", "n't good", "mic", "mic isn't good"),
        ("The mic, as many have said, is poor.", "poor", "mic", "mic … poor"),
        ("The mic died of shame.", [], "mic", "implied, with no opinion word"),
    ],
)
def test_phrases_read_in_the_order_of_the_text(text, words, target, phrase):
    assert f"of all reviews {phrase} 1 review" in shown([said(text, words, target)])


def test_a_phrase_is_counted_by_reviews_under_its_commonest_wording():
    rant = said("Poor mic, poor mic.", [[0, 4]], [5, 8])
    rant["opinions"].append({**rant["opinions"][0], "words": [[10, 14]], "target": [15, 18]})
    texts = [
        rant,
        *[said("The mic is poor.", "poor", "mic")] * 3,
        said("Poor mics", "Poor", "mics"),
    ]
    assert "mic is poor 5 reviews" in shown(texts)


def test_examples_are_one_sentence_with_target_and_opinion_marked():
    page = render_report(LEXICON, [said("It came. The mic is poor! Bye.", "poor", "mic")])
    assert ">The <u>mic</u> is <mark>poor</mark>! </blockquote>" in page


@pytest.mark.parametrize(
    ("complainers", "others", "expected"),
    [
        ([1] * 4, [5] * 50, "4 reviews too few for ★"),
        ([1] * 50, [5] * 4, "50 reviews too few for ★"),
        ([3] * 5, [1, 5, 5] * 20, "5 reviews no clear effect"),
        ([2] * 40, [4, 5] * 20, "40 reviews −2.5 ★ ± 0.6"),
    ],
)
def test_stars_are_given_only_where_the_ratings_bear_them_out(complainers, others, expected):
    texts = [said("Poor mic.", "Poor", "mic", rating=n) for n in complainers]
    page = render_report(LEXICON, texts + [silent(rating=n) for n in others])
    assert f"poor mic {expected}" in section(page, "features")
    assert ('id="costliest"' in page) == ("±" in expected)


def test_no_stars_without_ratings():
    assert "★" not in shown([said("Poor mic.", "Poor", "mic")] * 9)


def test_a_small_group_has_a_wide_interval():
    def group(name, size):
        return [said("Poor.", "Poor", Model=name), silent(Model=name)] * (size // 2)

    compared = shown([*group("big", 100), *group("small", 4), silent()], "compare", by="model")
    assert "big n = 100 50% 40–60 0% 0–4 small n = 4 50% 15–85 0% 0–49" in compared
    assert "Not shown: 1 of the texts" in compared


@pytest.mark.parametrize(
    ("cells", "groups"),
    [
        (["2024-02-01T10:00:00Z", "2024-02-09", "2023-12-31"], ["2023-12", "2024-02"]),
        (["March 5, 2024", "January 9, 2024"], ["2024-01", "2024-03"]),
        (["13/01/2024", "02/03/2024"], ["2024-01", "2024-03"]),
        (["01/02/2024", "03/04/2024"], ["01/02/2024", "03/04/2024"]),
        (
            [f"{y}-{m}-01" for y in (2021, 2022, 2023) for m in range(1, 13)],
            ["2021", "2022", "2023"],
        ),
        ([10, 9.0, 10], ["9", "10"]),
    ],
)
def test_dates_are_grouped_and_put_in_order(cells, groups):
    compared = shown([said("Poor.", "Poor", when=cell) for cell in cells], "compare", by="when")
    assert re.findall(r"(\S+) n = ", compared) == groups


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
    ],
)
def test_bad_arguments_write_nothing(tmp_path, lexicon, texts, problem):
    with pytest.raises(FeatlexError, match=problem):
        write_report(lexicon, texts, output=tmp_path / "report.html", by="hotel")
    assert not list(tmp_path.iterdir())


def test_half_an_emoji_is_written(tmp_path):
    texts = [said("Poor \ud83d mic.", "Poor", "mic", model="\ud83d")]
    write_report(LEXICON, texts, output=tmp_path / "report.html", by="model")
    assert "<mark>Poor</mark> ? <u>mic</u>" in (tmp_path / "report.html").read_text("utf-8")


def test_the_page_stays_small_and_says_what_it_left_out():
    sources = {"prior": {"name": "<" * 600}}
    lexicon = Lexicon(Entry(f"term{n}", None, 0.5, sources=sources) for n in range(2000))
    text = "word " * 2000 + "poor mic " + "word " * 2000
    page = render_report(
        lexicon, (said(f"{n} {text}", "poor", "mic", feature=f"f{n}") for n in range(100))
    )
    assert len(page.encode()) < 5_000_000
    assert "Not shown: 70 rarer features" in section(page, "features")
    assert len(section(page, "features")) < 20_000
    assert 0 < len(table(page)["evidence"]) < len(table(page)["rows"]) == 2000


def test_extracted_files_give_the_same_page_with_no_parser(featlex, folder, tmp_path):
    def page(pipeline, reviews):
        output = tmp_path / "report.html"
        featlex("report", pipeline, reviews, "--by", "hotel", "--jobs", 1, "-o", output)
        return [section(output.read_text("utf-8"), name) for name in ("features", "compare")]

    direct = page(folder / "pipeline", folder / "reviews.csv")
    assert "room was dirty 6 reviews −3.9 ★" in direct[0]
    for name in ("opinions.jsonl", "opinions.csv"):
        path = tmp_path / name
        featlex("extract", folder / "pipeline", folder / "reviews.csv", "--jobs", 1, "-o", path)
        assert page(folder / "lexicon.jsonl", path) == direct
    header, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([header, *sorted(rows, key=lambda row: row[2])])
    assert page(folder / "lexicon.jsonl", path) == direct


def test_the_lexicon_alone(featlex, folder, tmp_path):
    featlex("report", folder / "lexicon.jsonl", "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert 'id="features"' not in page
    assert [row[0] for row in table(page)["rows"]] == ["good"]


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("lexicon.jsonl --by Hotel -o out.html", "--by would do nothing"),
        ("pipeline reviews.csv --by city -o out.html", "no column 'city'"),
        ("pipeline absent.csv -o out.html", "absent.csv"),
        ("absent -o out.html", "absent"),
        ("pipeline reviews.csv -o reviews.csv", "would replace the input"),
    ],
)
def test_the_command_names_the_fault(featlex, folder, monkeypatch, arguments, problem):
    monkeypatch.chdir(folder)
    assert problem in featlex("report", *arguments.split(), "--jobs", 1, code=1)
    assert not (folder / "out.html").exists()
