import json
import os
import shutil
import subprocess
import sys

import pytest
import spacy
import srsly
from helpers import ASSETS, ROOT, load_model
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from spacy_featlex import Entry, FeatlexError, Lexicon, read_annotations, read_corrections
from spacy_featlex.corpus import read_table

REVIEWS, ANNOTATED, TEST, FEATURES = (
    ROOT / "assets" / name
    for name in ("reviews.csv", "annotated.jsonl", "test.jsonl", "features.yml")
)
LEXICON = "featlex_orientation/lexicon.jsonl"


@pytest.fixture(scope="module")
def built(featlex, tmp_path_factory):
    load_model()
    folder = tmp_path_factory.mktemp("built") / "hotels"
    assert "en_core_web_sm" in featlex(
        "build", "--reviews", REVIEWS, "--features", FEATURES, "--output", folder
    )
    return folder


def test_build_gives_a_pipeline_and_the_same_one_each_time(built, featlex, tmp_path):
    assert spacy.load(built)("The staff were rude.")._.opinions[0].feature == "staff"
    featlex(
        "build", "--reviews", REVIEWS, "--features", FEATURES, "--jobs", "1", "--output", tmp_path
    )
    assert (tmp_path / LEXICON).read_bytes() == (built / LEXICON).read_bytes()


@pytest.mark.parametrize("method", ["combined", "paper"])
def test_the_steps_give_what_build_gives(featlex, method, tmp_path):
    seeds, graph, lexicon = (tmp_path / f"{name}.jsonl" for name in ("seeds", "graph", "lexicon"))
    featlex("induce", ANNOTATED, "--method", method, "--output", seeds)
    featlex("graph", REVIEWS, "--output", graph)
    featlex("expand", seeds, graph, "--reviews", REVIEWS, "--output", lexicon)
    featlex(
        "build",
        "--annotated",
        ANNOTATED,
        "--reviews",
        REVIEWS,
        "--method",
        method,
        "--output",
        tmp_path / "nlp",
    )
    assert lexicon.read_bytes() == (tmp_path / "nlp" / LEXICON).read_bytes()
    featlex("evaluate", tmp_path / "nlp", TEST, "--output", tmp_path / "scores.json")
    scores = srsly.read_json(tmp_path / "scores.json")
    assert scores["precision"] > 0.7 and scores["quadruple_f1"] > 0


def test_without_a_parser_the_lexicon_still_works(featlex, tmp_path):
    assert "no encoder or parser" in featlex(
        "build",
        "--annotated",
        ANNOTATED,
        "--model",
        "blank",
        "--encoder",
        "none",
        "--output",
        tmp_path / "nlp",
    )
    assert spacy.load(tmp_path / "nlp")("not clean")[1]._.orientation() < 0
    assert "spacy download" in featlex(
        "extract", tmp_path / "nlp", REVIEWS, "--output", tmp_path / "o.csv", code=1
    )


def test_review_correct_and_rebuild_in_place(built, featlex, tmp_path):
    folder, sheet = shutil.copytree(built, tmp_path / "nlp"), tmp_path / "sheet.csv"
    shutil.copytree(f"{built}.private", f"{folder}.private")
    featlex("review", folder, "--limit", "5", "--output", sheet)
    featlex("build", "--from", folder, "--corrections", sheet, "--output", folder)
    assert (folder / LEXICON).read_bytes() == (built / LEXICON).read_bytes()

    header, first, *rest = sheet.read_text("utf-8-sig").splitlines()
    term, feature, _, *cells = first.split(",")
    sheet.write_text(
        "\n".join([header, ",".join([term, feature, "-0.77", *cells]), *rest]), "utf-8"
    )
    featlex("build", "--from", folder, "--corrections", sheet, "--output", folder)
    assert Lexicon.load(folder).get(term, feature) == -0.77
    assert "was edited" in featlex("review", folder, "--output", sheet, code=1)
    # A later rebuild must not lose them.
    featlex("build", "--from", folder, "--output", folder)
    assert Lexicon.load(folder).get(term, feature) == -0.77


@pytest.mark.parametrize("method", ["combined", "paper"])
def test_a_rebuild_keeps_the_annotations_prior_and_method(featlex, method, tmp_path):
    folder, prior = tmp_path / "nlp", tmp_path / "positive.txt"
    prior.write_text("zorby\n")
    featlex(
        "build", "--annotated", ANNOTATED, "--prior", prior, "--method", method, "--output", folder
    )
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.jsonl")}
    featlex("build", "--from", folder, "--output", folder)
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.jsonl")} == before


@pytest.mark.parametrize("suffix", [".jsonl", ".csv", ".xlsx"])
def test_what_extract_writes_reads_back_as_annotations(built, featlex, suffix, tmp_path):
    reviews, output = tmp_path / "in.jsonl", tmp_path / f"out{suffix}"
    rows = [
        {"text": "=Great bed, rude staff.", "product": "A"},
        {"text": " "},
        {"text": "We came.", "feature": "x"},
    ]
    srsly.write_jsonl(reviews, rows)
    assert "staff" in featlex("extract", built, reviews, "--output", output)
    first, second = read_annotations(output)
    assert [(o.feature, first.text[slice(*o.target)], o.polarity) for o in first.opinions][-1] == (
        "staff",
        "staff",
        "negative",
    )
    assert (first.text, first.columns["product"], second.opinions) == (rows[0]["text"], "A", [])
    assert "x" in second.columns.values()


def test_classes_through_the_same_commands(featlex, tmp_path):
    tickets = ROOT / "assets" / "tickets.csv"
    featlex("terms", tickets, "--output", tmp_path / "nlp")
    featlex("extract", tmp_path / "nlp", tickets, "--output", tmp_path / "out.jsonl")
    line = next(srsly.read_jsonl(tmp_path / "out.jsonl"))
    assert line["label"] == max(line["cats"], key=line["cats"].get)
    assert line["terms"][0] in featlex("explain", tmp_path / "nlp", line["terms"][0])
    featlex("export", tmp_path / "nlp", "--output", tmp_path / "terms.csv")
    assert line["terms"][0] in {
        row["term"] for _, row in read_table(tmp_path / "terms.csv", ["term"])
    }
    assert "5-fold" in featlex("evaluate", tickets)
    assert "Largest class" in featlex("evaluate", tmp_path / "nlp", tickets)


def test_evaluate_against_stars(built, featlex, tmp_path):
    rows = [
        {"text": "Great bed.", "rating": 1},
        {"text": "Awful bed.", "rating": 1},
        {"text": "Great bed.", "rating": 5},
    ]
    srsly.write_jsonl(tmp_path / "rated.jsonl", rows)
    assert "[Great]" in featlex(
        "evaluate", built, tmp_path / "rated.jsonl", "--output", tmp_path / "s.json"
    )
    assert [row["praise_share"] for row in srsly.read_json(tmp_path / "s.json")["stars"]] == [
        0.5,
        1,
    ]


def test_learning_curve(built, featlex, tmp_path):
    options = [
        "--method",
        "paper",
        "--folds",
        "6",
        "--plot",
        tmp_path / "c.png",
        "--output",
        tmp_path / "c.json",
    ]
    assert "δ(F1)" in featlex("evaluate", ANNOTATED, "--graph", built, *options)
    curve = srsly.read_json(tmp_path / "c.json")["curve"]
    assert (
        curve[0]["size"] == 9 and curve[-1]["expanded"]["recall"] > curve[-1]["induced"]["recall"]
    )
    assert (tmp_path / "c.png").read_bytes().startswith(b"\x89PNG")


def test_explain(built, featlex):
    told = featlex("explain", built, "friendly", "--feature", "Staff")
    assert all(part in told for part in ("confidence", "review words", "alike", '"'))
    assert "from friendly" in featlex("explain", built, "not friendlier")
    assert "Near ones: staff" in featlex("explain", built, "friendly", "--feature", "staf", code=1)
    assert "not in the lexicon" in featlex("explain", built, "zorby", code=1)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_exported_table_reads_back_unchanged(featlex, suffix, tmp_path):
    entries = [Entry("+1", None, 0.5), Entry("-ish", "@bar", -0.25), Entry("=cmd()", None, 1)]
    Lexicon(entries).save(tmp_path / "l.jsonl")
    featlex("export", tmp_path / "l.jsonl", "--output", tmp_path / f"l{suffix}")
    assert [row[:3] for row in read_corrections(tmp_path / f"l{suffix}")] == [
        ("+1", "", 0.5),
        ("-ish", "@bar", -0.25),
        ("=cmd()", "", 1),
    ]
    assert suffix == ".xlsx" or "\n=" not in (tmp_path / "l.csv").read_text()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_vader_loads_the_export(featlex, tmp_path):
    Lexicon([Entry("high", None, 0.5), Entry("high", "price", -0.5)]).save(tmp_path / "l.jsonl")
    featlex("export", tmp_path / "l.jsonl", "--feature", "price", "--output", tmp_path / "v.txt")
    assert (
        SentimentIntensityAnalyzer(str(tmp_path / "v.txt")).polarity_scores("it is high")[
            "compound"
        ]
        < 0
    )


@pytest.mark.parametrize("name", [LEXICON, "featlex_opinions/extractor.jsonl"])
def test_a_truncated_or_newer_pipeline_is_refused_by_name(built, name, tmp_path):
    file = shutil.copytree(built, tmp_path / "nlp") / name
    header, *lines = file.read_text().splitlines()
    newer = json.dumps({**json.loads(header), "version": 99})
    for content, message in [([header, *lines[:-1]], "truncated"), ([newer, *lines], "newer")]:
        file.write_text("\n".join(content))
        with pytest.raises(FeatlexError, match=f"{file.name}.*{message}"):
            spacy.load(tmp_path / "nlp")


def test_faults_leave_the_earlier_output_whole(built, featlex, tmp_path):
    folder, bad = shutil.copytree(built, tmp_path / "nlp"), tmp_path / "bad.jsonl"
    bad.write_text('{"text": "Fine."}\n{"text": oops}\n')
    (tmp_path / "f.yml").write_text("room: [bed\nstaff: x\n")
    (tmp_path / "twice.yml").write_text("room: [bed]\nroom: [sofa]\n")
    (tmp_path / "empty.txt").touch()
    for options, message in [
        (["--reviews", REVIEWS, "--features", tmp_path / "twice.yml"], "twice.yml:2"),
        (["--reviews", tmp_path / "empty.txt"], "no text"),
        (["--reviews", bad], "bad.jsonl:2"),
        (["--reviews", REVIEWS, "--features", tmp_path / "f.yml"], "f.yml:2"),
        (["--reviews", REVIEWS, "--method", "paper"], "--annotated"),
        (["--reviews", REVIEWS, "--model", "nonesuch"], "nonesuch"),
        ([], "nothing to learn from"),
    ]:
        assert message in featlex("build", *options, "--output", folder, code=1)
    assert (folder / LEXICON).read_bytes() == (built / LEXICON).read_bytes()
    assert "replace the input" in featlex("graph", bad, "--output", bad, code=1)


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (
            [TEST, "--folds", 3, "--lang", "en"],
            "--folds, --lang would do nothing in --mode opinions",
        ),
        ([REVIEWS, "--curve"], "--curve would do nothing in --mode stars"),
        ([REVIEWS, "--mode", "opinions"], "These files fit stars"),
        ([], "scored on a test file"),
    ],
)
def test_evaluate_refuses_what_would_do_nothing(built, featlex, arguments, problem):
    assert problem in featlex("evaluate", built, *arguments, code=1)


def test_evaluate_names_its_mode_and_build_refuses_idle_options(featlex, tmp_path):
    tickets = ASSETS / "tickets.csv"
    assert "Mode class-learning" in featlex("evaluate", tickets)
    assert "--reviews would do nothing" in featlex(
        "evaluate", tickets, "--reviews", REVIEWS, code=1
    )
    assert "--max-terms would do nothing" in featlex(
        "evaluate", ANNOTATED, "--max-terms", 9, code=1
    )
    options = "--annotated", ANNOTATED, "--text-column", "body", "-o", tmp_path / "nlp"
    assert "--text-column would do nothing with no reviews" in featlex("build", *options, code=1)


def test_the_spacy_subcommand_on_a_console_with_no_emoji(built):
    env = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "spacy", "featlex", "explain", built, "👍"]
    done = subprocess.run(command, env=env, capture_output=True)
    assert (done.returncode, done.stdout[:24]) == (0, b"?, across features: +0.7"), done.stderr
