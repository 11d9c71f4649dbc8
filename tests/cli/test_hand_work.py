"""No command destroys what a person did."""

import json
import shutil

import pytest
import spacy
import srsly
from helpers import ASSETS, ROOT, load_model, said

import spacy_featlex as fl

REVIEWS, ANNOTATED, TICKETS = (
    ASSETS / n for n in ("reviews.csv", "annotated.jsonl", "tickets.csv")
)
EXTRACTOR = "featlex_opinions/extractor.jsonl"


@pytest.fixture(scope="module")
def original(featlex, tmp_path_factory):
    load_model()
    folder = tmp_path_factory.mktemp("hand")
    (folder / "fix.csv").write_text("term,feature,orientation\ncheap,,-0.77\nlong,bed,0.66\n")
    inputs = ["--reviews", REVIEWS, "--annotated", ANNOTATED, "--features", ASSETS / "features.yml"]
    featlex("build", *inputs, "--corrections", folder / "fix.csv", "-o", folder / "h")
    return folder


@pytest.fixture
def here(original, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(original, tmp_path / "work"))
    return tmp_path / "work"


def hand_work(folder):
    kept = fl.Kept.load(folder)
    return len(kept.annotated), {correction[:3] for correction in kept.corrections}


ALL = 12, {("cheap", "", -0.77), ("long", "bed", 0.66)}


@pytest.mark.parametrize("options", [[], ["--features", "h/features.yml"]])
def test_a_rebuild_keeps_corrections_annotations_extractor_and_edits(here, featlex, options):
    before = list(fl.extract("h", gold := fl.read_annotations(ANNOTATED)))
    assert "annotation" in {opinion.sign_from for opinion in before[0].opinions}
    (here / "h/features.yml").write_text(edited := "# Mine\nsleep: [bed]\n")
    assert "Keeping the 12 annotated texts and 2 corrections" in featlex(
        "build", "--reviews", REVIEWS, *options, "-o", "h"
    )
    assert hand_work("h") == ALL
    assert fl.opinion_scores(before, fl.extract("h", gold))["quadruple_f1"] == 1
    assert (here / "h/features.yml").read_text() == edited and "sleep" in fl.Lexicon.load(
        "h"
    ).features
    assert fl.Kept.load("h").graph == fl.mine_graph(fl.read_reviews(REVIEWS))


@pytest.mark.parametrize(
    "options", [["--from", "h", "-o", "h"], ["--graph", "h", "-o", "new"], ["-o", "h"]]
)
def test_annotations_accumulate_and_a_text_annotated_again_takes_the_newer(here, featlex, options):
    first = next(srsly.read_jsonl(ANNOTATED))["text"]
    srsly.write_jsonl(
        "more.jsonl", [said("A zorby bed.", "zorby", "bed"), {"text": first, "opinions": []}]
    )
    featlex("build", "--annotated", "more.jsonl", *options)
    kept = fl.Kept.load(options[-1])
    assert hand_work(options[-1]) == (13, ALL[1]) and len(kept.graph) > 0
    assert [text.opinions for text in kept.annotated if text.text == first] == [[]]


def test_they_go_only_when_asked(here, featlex):
    featlex("build", "--reviews", REVIEWS, "--force", "-o", "h")
    assert hand_work("h") == ALL
    assert "--fresh" in featlex("build", "--from", "h", "--fresh", "-o", "h", code=1)
    bare = fl.build(["Lovely."], model="blank")
    with pytest.raises(fl.FeatlexError, match="annotations or corrections that the new one lacks"):
        bare.save("h")
    featlex("build", "--reviews", REVIEWS, "--model", "blank", "--fresh", "-o", "h")
    assert hand_work("h") == (0, set())


def test_a_pipeline_without_its_private_folder_is_not_built_over(here, featlex):
    shutil.rmtree("h.private")
    assert spacy.load("h")("The bed was awful.")._.opinions
    for options in [], ["--from", "h"]:
        assert "h.private" in featlex("build", "--reviews", REVIEWS, *options, "-o", "h", code=1)


def test_edited_features_do_not_give_way_to_other_ones(here, featlex):
    (here / "h/features.yml").write_text("sleep: [bed]\n")
    command = "build", "--graph", "h", "--features", ASSETS / "features.yml", "-o", "h"
    assert "features.yml was edited" in featlex(*command, code=1)
    featlex(*command, "--force")
    assert "sleep" not in fl.Lexicon.load("h").features


WRITERS = {
    "extract": (["extract", "h", ASSETS / "test.jsonl"], "out.csv"),
    "export": (["export", "h"], "out.csv"),
    "review": (["review", "h"], "out.csv"),
    "report": (["report", "h"], "out.html"),
    "evaluate": (["evaluate", TICKETS], "out.json"),
    "induce": (["induce", ANNOTATED], "out.jsonl"),
    "graph": (["graph", REVIEWS, "--parse", "none"], "out.jsonl"),
    "convert": (["convert", ANNOTATED], "out.spacy"),
    "terms": (["terms", TICKETS], "out/featlex_textcat/lexicon.jsonl"),
    "holdout": (["holdout", TICKETS], "out/train.jsonl"),
}


@pytest.mark.parametrize("name", WRITERS)
def test_each_command_replaces_its_own_output_until_that_is_edited(here, featlex, name):
    arguments, file = WRITERS[name]
    command = *arguments, "-o", file.partition("/")[0]
    featlex(*command)
    featlex(*command)
    (here / file).write_bytes(edited := (here / file).read_bytes() + b"mine\n")
    assert "was edited" in featlex(*command, code=1) and (here / file).read_bytes() == edited
    featlex(*command, "--force")
    assert (here / file).read_bytes() != edited


@pytest.mark.parametrize("name", ["extract", "export", "review"])
def test_another_kind_of_file_and_a_persons_own_stay(here, featlex, name):
    featlex(*WRITERS["export" if name != "export" else "review"][0], "-o", "out.csv")
    assert "out.csv: this holds featlex's" in featlex(*WRITERS[name][0], "-o", "out.csv", code=1)
    assert "fix.csv: featlex has no record" in featlex(*WRITERS[name][0], "-o", "fix.csv", code=1)
    assert len(fl.read_corrections("fix.csv")) == 2


@pytest.mark.parametrize("command", ["terms", "holdout"])
def test_a_built_pipeline_is_not_replaced_by_another_kind(here, featlex, command):
    assert "h: this holds featlex's pipeline" in featlex(command, TICKETS, "-o", "h", code=1)
    assert hand_work("h") == ALL


def test_force_spares_inputs_and_other_peoples_files(here, featlex):
    assert "replace the input" in featlex("graph", "fix.csv", "-o", "fix.csv", "--force", code=1)
    (here / "h/notes.txt").write_text("mine")
    featlex("terms", TICKETS, "-o", "h", "--force")
    assert (here / "h/notes.txt").read_text() == "mine" and not (here / "h/features.yml").exists()


@pytest.mark.parametrize("deleted", [[], ["features.yml"]])
def test_a_folder_of_the_first_release_is_rebuilt_in_place(featlex, tmp_path, deleted):
    source, ignore = ROOT / "tests/saved/1/pipeline", shutil.ignore_patterns(*deleted)
    folder = shutil.copytree(source, tmp_path / "old", ignore=ignore)
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    (folder / ".featlex").write_text(json.dumps(names))
    featlex("build", "--graph", folder, "-o", folder)
    assert hand_work(folder) == (12, {("dim", "", -1)}) and not (folder / "build.jsonl").exists()


def test_edited_features_stay_guarded_after_a_rebuild_with_them(here, featlex):
    (here / "h/features.yml").write_text("sleep: [bed]\n")
    featlex("build", "--from", "h", "-o", "h")
    command = "build", "--from", "h", "--features", ASSETS / "features.yml", "-o", "h"
    assert "features.yml was edited" in featlex(*command, code=1)


def test_corrections_add_up_and_outlive_the_pipelines_folder(here, featlex):
    (here / "a.csv").write_text("term,orientation\nlong,-0.2\n")
    (here / "b.csv").write_text("term,orientation\nCheap,0.3\n")
    featlex("build", "--corrections", "a.csv", "--corrections", "b.csv", "-o", "h")
    shutil.rmtree("h")
    featlex("build", "--reviews", REVIEWS, "-o", "h")
    lexicon = fl.Lexicon.load("h")
    assert [lexicon.get("long", "bed"), lexicon.get("long"), lexicon.get("cheap")] == [
        0.66,
        -0.2,
        0.3,
    ]


def test_reviews_that_an_earlier_build_counted_are_not_counted_again(here, featlex):
    (here / "latest").symlink_to("h")
    before = fl.Kept.load("h").graph
    assert "copies were left out" in featlex(
        "build", "--from", "latest", "--reviews", REVIEWS, "-o", "latest"
    )
    assert fl.Kept.load("h").graph == before and hand_work("h") == ALL
