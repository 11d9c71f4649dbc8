"""`featlex analyze`, the themes that it saves, and a person's edits to them."""

import csv
import shutil
from collections import Counter
from pathlib import Path

import pytest
import spacy
import srsly
from helpers import ASSETS, about, load_model

import spacy_featlex as fl

QUICK = "--model", "blank", "--jobs", 1
THEMES = Path("out/pipeline/themes.yml")


@pytest.fixture
def here(first, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(first, tmp_path / "copy"))


def table(path):
    return list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines()))


def theme_of(point, path="out/opinions.jsonl"):
    """The theme that most reviews with this point have, and their number."""
    own = (line for line in srsly.read_jsonl(path) if line["id"].startswith(point))
    return Counter(next(iter(line["themes"]), None) for line in own).most_common(1)[0]


def outputs(folder):
    names = "themes.csv", "changes.csv", "opinions.jsonl", "report.html", "pipeline/themes.yml"
    return [Path(folder, name).read_bytes() for name in names]


def test_wordings_fall_into_one_theme_and_verdicts_into_none(here):
    points = {point: theme_of(point) for point in ("crash", "battery", "login", "praise", "mood")}
    assert all(count >= 13 for _, count in points.values()) and points.pop("mood")[0] is None
    assert "crash" in points["crash"][0] and "battery" in points["battery"][0]
    rows = table("out/themes.csv")
    assert {row["theme"] for row in rows} == {name for name, _ in points.values()}
    assert [row["kind"] for row in rows] == ["complaint"] * 3 + ["praise"]
    counts = Counter(t for line in srsly.read_jsonl("out/opinions.jsonl") for t in line["themes"])
    assert {row["theme"]: int(row["reviews"]) for row in rows} == counts
    assert (
        Path("out/changes.csv").read_text("utf-8-sig").startswith("theme,period,reviews,expected")
    )


def test_the_pipeline_gives_themes_wherever_it_runs(here, featlex):
    featlex("extract", "out/pipeline", "january.csv", "--jobs", 1, "-o", "again.jsonl")
    assert Path("again.jsonl").read_bytes() == Path("out/opinions.jsonl").read_bytes()
    nlp = spacy.load("out/pipeline")
    copy = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    for each in nlp, copy:
        themes = [o.theme for o in each("It crashes constantly. Awful app.")._.opinions]
        assert themes == [theme_of("crash")[0], "mood"]


def test_the_steps_alone_give_what_analyze_gives(here, featlex):
    featlex("build", "--reviews", "january.csv", *QUICK, "-o", "built")
    featlex("themes", "built", "january.csv", "--jobs", 1)
    featlex("extract", "built", "january.csv", "--jobs", 1, "-o", "opinions.csv")
    featlex("report", "built", "opinions.csv", "--title", "january.csv", "-o", "report.html")
    assert about(Path("report.html").read_text("utf-8")) == about(outputs("out")[3].decode())


def test_the_same_reviews_again_change_nothing_even_in_small_batches(here, featlex, monkeypatch):
    before = outputs("out")
    featlex("analyze", "january.csv", *QUICK, "-o", "out")
    assert outputs("out") == before
    monkeypatch.setattr("spacy_featlex.pipeline.theming.BATCH", 500)
    featlex("analyze", "january.csv", "--model", "blank", "--jobs", 2, "-o", "parallel")
    assert outputs("parallel") == before


def test_dask_gives_the_same(here, featlex, monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr("spacy_featlex.pipeline.theming.SAMPLE_CHARACTERS", 2000)
    featlex("analyze", "january.csv", *QUICK, "-o", "alone")
    settings = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=1, **settings) as cluster:
        address = cluster.scheduler_address
        featlex("analyze", "january.csv", *QUICK, "--scheduler", address, "-o", "dask")
    assert outputs("dask") == outputs("alone")


def test_reviews_beyond_the_sample_get_themes_too(here, featlex, monkeypatch):
    monkeypatch.setattr("spacy_featlex.pipeline.theming.SAMPLE_CHARACTERS", 2000)
    featlex("analyze", "january.csv", *QUICK, "-o", "part")
    name, count = theme_of("crash", "part/opinions.jsonl")
    assert "crash" in name and count >= 13


@pytest.mark.parametrize("way", [["-o", "out"], ["--from", "out", "-o", "next"]])
def test_later_reviews_keep_the_themes_and_bring_a_new_one(here, featlex, way):
    crash = theme_of("crash")[0]
    featlex("analyze", "july.csv", *QUICK, *way)
    assert theme_of("crash", f"{way[-1]}/opinions.jsonl")[0] == crash
    (new,) = (row["theme"] for row in table(f"{way[-1]}/themes.csv") if row["new"])
    assert "adverts" in new


def test_a_theme_is_new_until_other_reviews_come(here, featlex):
    for files, count in (["july.csv"], 1), (["july.csv"], 1), (["july.csv", "january.csv"], 0):
        featlex("analyze", *files, *QUICK, "-o", "out")
        assert sum(bool(row["new"]) for row in table("out/themes.csv")) == count


def test_the_files_of_a_folder_are_compared(here, featlex):
    Path("months").mkdir()
    for name in "january.csv", "july.csv":
        shutil.move(name, "months")
    featlex("analyze", "months", "--by", "file", *QUICK, "-o", "both")
    assert [row["reviews"] for row in table("both/groups.csv")] == ["75", "60"]


def test_a_pipeline_that_was_loaded_before_gives_its_new_themes(here, featlex):
    featlex("themes", "out/pipeline", "july.csv", "--jobs", 1)
    (review,) = fl.extract("out/pipeline", ["Too many adverts."])
    assert "adverts" in review.themes[0]


def test_two_files_are_compared_and_the_new_theme_is_flagged(here, featlex):
    printed = featlex("analyze", "july.csv", "january.csv", *QUICK, "-o", "both")
    assert [row["group"] for row in table("both/groups.csv")] == ["january.csv", "july.csv"]
    adverts = theme_of("adverts", "both/opinions.jsonl")[0]
    assert f"july.csv: More complaints of “{adverts}”" in printed
    changes = [(row["theme"], row["period"], row["change"]) for row in table("both/changes.csv")]
    assert changes == [(adverts, "2024-07", "new")]


def test_a_person_renames_merges_and_hides_and_a_rebuild_keeps_that(here, featlex):
    crash, battery, login, praise = (
        theme_of(p)[0] for p in ("crash", "battery", "login", "praise")
    )
    edit = f"# Mine\r\nBroken App: [{crash.upper()}, {login}]\r\n\r\n"
    edit += f"ignore: {battery}\r\n{praise}: [{praise}]"
    THEMES.write_bytes(edit.encode("utf-16"))
    featlex("build", "--reviews", "january.csv", *QUICK, "-o", "out/pipeline")
    featlex("analyze", "january.csv", *QUICK, "-o", "out")
    assert [row["theme"] for row in table("out/themes.csv")] == ["Broken App", praise]
    assert THEMES.read_bytes() == edit.encode("utf-16")
    featlex("analyze", "july.csv", *QUICK, "-o", "out")
    assert theme_of("login")[0] == "Broken App" and "adverts" in THEMES.read_text("utf-16")
    assert THEMES.read_text("utf-16").startswith("# Mine")
    assert "themes.yml was edited" in featlex("analyze", "july.csv", "--fresh", "-o", "out", code=1)


@pytest.mark.parametrize(
    ("edit", "problem"),
    [
        ("a: [nothing like it]", "no theme 'nothing like it' was learned"),
        ("a: [{crash}]\nb: [{crash}]", "is under 'a' and 'b'"),
        ("a: [{crash}, {praise}]", "both praise and complaints"),
        ("a: [{crash}\nb: c", "themes.yml:2: bad YAML"),
        ("a:\n  b: c", "needs a plain list"),
    ],
)
def test_a_slip_in_the_file_is_named_and_nothing_is_lost(here, featlex, edit, problem):
    THEMES.write_text(edit.format(crash=theme_of("crash")[0], praise=theme_of("praise")[0]))
    before = outputs("out")
    assert problem in featlex("analyze", "january.csv", *QUICK, "-o", "out", code=1)
    assert outputs("out") == before


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("january.csv --by city -o new", "no column 'city'"),
        ("january.csv --date-column day -o new", "no date column 'day'"),
        ("january.csv --model blank --encoder none -o new", "extracts nothing"),
        ("out/opinions.jsonl -o out", "would replace the input"),
        ("january.csv -o july.csv", "name a folder"),
    ],
)
def test_a_fault_is_named_and_leaves_nothing(here, featlex, arguments, problem):
    assert problem in featlex("analyze", *arguments.split(), code=1)
    assert sorted(path.name for path in Path().iterdir()) == ["january.csv", "july.csv", "out"]


def test_an_edited_table_is_not_replaced(here, featlex):
    Path("out/themes.csv").write_text("mine")
    assert "themes.csv was edited" in featlex("analyze", "january.csv", "-o", "out", code=1)


def test_the_themes_of_another_product_are_not_used(here, featlex):
    assert "of another product" in featlex("analyze", ASSETS / "reviews.csv", *QUICK, "-o", "out")
    assert "crash" not in THEMES.read_text("utf-8")


def test_the_function_needs_no_file_rating_date_or_encoder():
    load_model()
    texts = ["The bed was lumpy.", "Lumpy beds.", "A very lumpy bed.", "It was terrible."] * 2
    result = fl.analyze(iter(texts), encoder="none")
    assert [(row["reviews"], row["stars"]) for row in result.themes] == [(6, None)]
    assert result.built.nlp("Such a lumpy bed!")._.opinions[0].theme == result.themes[0]["theme"]
    assert (result.changes, result.reviews) == ([], 8)


def test_one_review_gives_a_page_with_no_theme(first):
    result = fl.analyze(["It came on Monday."], model="blank")
    assert not result.themes and about(result.page)["themes"] == []
