"""`project.yml`, its configs and its scripts, run as a user runs them, in a copy."""

import json
import re
import runpy
import shlex
import shutil
import socket

import pytest
import spacy
from helpers import ROOT, load_model, need, python
from weasel.util import load_project_config

from spacy_featlex import Kept, Lexicon, read_reviews

STEPS = ["build", "evaluate", "extract", "report", "package"]
LEXICON = "featlex_orientation/lexicon.jsonl"
EXTRACTOR = "featlex_opinions/extractor.jsonl"


def copy_project(folder):
    shutil.copy(ROOT / "project.yml", folder)
    for name in "assets", "configs", "scripts":
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("public"))
    return folder


def run(project, workflow, *options):
    return python("-m", "spacy", "project", "run", workflow, ".", *options, cwd=project)


def skipped(printed):
    return re.findall(r"Skipping '([\w-]+)'", printed)


def build(featlex, output, *options):
    assets = ROOT / "assets"
    inputs = ["--reviews", assets / "reviews.csv", "--annotated", assets / "annotated.jsonl"]
    inputs += ["--features", assets / "features.yml"]
    featlex("build", *inputs, "--jobs", 1, "--output", output, *options)
    return output


def analysis(doc):
    return [(t.text, t.norm_, t.tag_, t.dep_, t.head.i, t.lemma_, t.ent_type_) for t in doc]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    need(spacy.util.is_package("en_core_web_sm"), "en_core_web_sm")
    folder = copy_project(tmp_path_factory.mktemp("project"))
    run(folder, "all")
    return folder


@pytest.fixture(scope="module")
def stepwise(project, tmp_path_factory):
    copy = shutil.copytree(project, tmp_path_factory.mktemp("steps") / "copy")
    assert "assemble" in run(copy, "steps")
    return copy / "output/pipeline"


@pytest.fixture(scope="module")
def assembled(stepwise):
    return spacy.load(stepwise)


@pytest.fixture(scope="module")
def built(project, featlex, tmp_path_factory):
    return build(featlex, tmp_path_factory.mktemp("built") / "hotels")


@pytest.fixture(scope="module")
def texts():
    return [review.text for review in read_reviews(ROOT / "assets/reviews.csv")]


def test_the_workflow_writes_only_under_output(project):
    names = {path.name for path in project.iterdir()}
    assert names == {"assets", "configs", "scripts", "project.yml", "project.lock", "output"}


def test_the_workflow_scores_extracts_and_reports(project, texts):
    output = project / "output"
    assert json.loads((output / "scores.json").read_bytes())["f1"] > 0.8
    assert len((output / "opinions.jsonl").read_bytes().splitlines()) == len(texts)
    assert b"breakfast" in (output / "report.html").read_bytes()


def test_the_workflow_analyses_in_one_step_and_learns_themes_in_another(project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "copy")
    assert "What to fix first" in run(copy, "analyze")
    run(copy, "themes")
    for pipeline in "output/pipeline", "output/findings/pipeline":
        assert "noisy" in (copy / pipeline / "themes.yml").read_text("utf-8")


def test_the_sign_of_a_word_depends_on_the_feature(assembled):
    doc = assembled("High ceilings, but the price is high too.")
    assert doc[0]._.orientation("room") > 0 > doc[7]._.orientation("price")


@pytest.mark.parametrize("file", [LEXICON, EXTRACTOR])
def test_the_steps_learn_what_build_learns(project, stepwise, built, file):
    for pipeline in project / "output/pipeline", stepwise:
        assert (pipeline / file).read_bytes() == (built / file).read_bytes()


def test_assemble_keeps_the_parses_of_the_base_model(assembled, texts):
    assembled_docs = assembled.pipe(texts, disable=["ner"])
    assert list(map(analysis, assembled_docs)) == list(map(analysis, load_model().pipe(texts)))


def test_assemble_parts_glued_sentences_as_build_does(assembled, built):
    text = "The room was lovely.breakfast was cold."
    assert analysis(assembled(text)) == analysis(spacy.load(built)(text))
    assert "breakfast" in [token.text for token in assembled(text)]


def test_finished_steps_are_skipped(project):
    assert skipped(run(project, "all")) == STEPS


def test_a_changed_file_reruns_only_the_steps_that_read_it(project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "copy")
    test = copy / "assets/test.jsonl"
    test.write_bytes(test.read_bytes().splitlines()[0])
    assert skipped(run(copy, "all")) == [step for step in STEPS if step != "evaluate"]


def test_the_package_loads_and_requires_us(project, tmp_path):
    package = project / "output/packages/en_hotels-0.1.0"
    requirements = json.loads((package / "meta.json").read_bytes())["requirements"]
    assert not any(
        b"from the station" in path.read_bytes() for path in package.rglob("*.*") if path.is_file()
    )
    assert any(re.match(r"spacy.featlex>=", requirement) for requirement in requirements)
    # pip builds inside the folder, which would make the step look unfinished to other tests.
    copy = shutil.copytree(package, tmp_path / "source")
    python("-m", "pip", "install", "--no-deps", "--target", ".", copy, cwd=tmp_path)
    code = "import en_hotels; print(en_hotels.load()('The price was high.')._.opinions[0].polarity)"
    assert python("-c", code, cwd=tmp_path).strip() == "negative"


def test_the_blank_workflow_takes_other_files_and_replaces_a_pipeline(project, featlex, tmp_path):
    copy = shutil.copytree(project, tmp_path / "copy")
    (copy / "assets/reviews.csv").rename(copy / "my reviews.csv")
    options = ["--vars.reviews", "my reviews.csv", "--vars.columns", " --text-column text"]
    printed = run(copy, "blank", *options, "--vars.method", "paper")
    pipeline = copy / "output/pipeline"
    assert "no encoder or parser" in printed
    assert not (pipeline / "featlex_opinions").exists()
    assert spacy.load(pipeline)("A high price")[1]._.orientation("price") < 0
    assert Lexicon.load(pipeline).method == "paper"
    built = build(featlex, tmp_path / "built", "--model", "blank", "--method", "paper")
    assert (pipeline / LEXICON).read_bytes() == (built / LEXICON).read_bytes()


def test_a_rerun_with_other_annotations_just_works_and_keeps_none_of_the_old(project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "copy")
    assert not skipped(run(copy, "all", "--vars.annotated", "assets/test.jsonl"))
    assert len(Kept.load(copy / "output/pipeline").annotated) == 15


def test_the_commands_work_as_windows_splits_them(tmp_path):
    (copy_project(tmp_path) / "assets/reviews.csv").rename(tmp_path / "my reviews.csv")
    config = load_project_config(tmp_path, overrides={"vars.reviews": "my reviews.csv"})
    scripts = {command["name"]: command["script"] for command in config["commands"]}
    for line in [
        *scripts["induce"],
        *scripts["graph-blank"],
        *scripts["expand"],
        *scripts["assemble-blank"],
    ]:
        python(*shlex.split(line, posix=False)[1:], cwd=tmp_path)
    assert Lexicon.load(tmp_path / "output/pipeline").get("high", "price") < 0
    # Only our own entry points take the quotation marks off.
    quoted = [line for script in scripts.values() for line in script if '"' in line]
    ours = "python -m spacy_featlex ", "python -m training ", "python scripts/"
    assert all(line.startswith(ours) for line in quoted)


def test_the_classes_workflow_gives_a_classifier(tmp_path):
    run(copy_project(tmp_path), "classes")
    output = tmp_path / "output/classes"
    cats = spacy.load(output / "pipeline")("Please refund the payment on this invoice.").cats
    assert max(cats, key=cats.get) == "billing"
    assert json.loads((output / "scores.json").read_bytes())["cats_macro_f"] > 0.5


def test_the_config_needs_no_script_and_no_files(tmp_path):
    need(spacy.util.is_package("en_core_web_sm"), "en_core_web_sm")
    python("-m", "spacy", "assemble", ROOT / "configs/opinions.cfg", "general", cwd=tmp_path)
    (opinion,) = spacy.load(tmp_path / "general")("The staff were rude.")._.opinions
    assert (opinion.words.text, opinion.polarity) == ("rude", "negative")


def test_the_script_sources_whatever_components_a_model_has(tmp_path):
    base = spacy.blank("en")
    base.add_pipe("sentencizer")
    base.to_disk(tmp_path / "base")
    script, config = ROOT / "scripts/assemble.py", ROOT / "configs/opinions.cfg"
    python(script, config, "out", "--paths.model", "base", cwd=tmp_path)
    assert spacy.load(tmp_path / "out").pipe_names[:2] == ["sentencizer", "featlex_conjunctions"]


def test_a_failed_assembly_leaves_the_earlier_pipeline(project):
    lexicon = project / "output/pipeline" / LEXICON
    before = lexicon.read_bytes()
    command = "scripts/assemble.py configs/blank.cfg output/pipeline --paths.lexicon absent.jsonl"
    assert "absent.jsonl" in python(*command.split(), cwd=project, code=1)
    assert lexicon.read_bytes() == before


def test_fetching_gives_up_on_a_silent_server_and_says_what_is_missing(monkeypatch, capsys):
    fetch = runpy.run_path(str(ROOT / "scripts/fetch_models.py"))["fetch"]
    monkeypatch.setitem(fetch.__globals__, "PATIENCE_SECONDS", 0.1)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("no_proxy", "*")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"http://127.0.0.1:{silent.getsockname()[1]}"
        monkeypatch.setattr(spacy.about, "__compatibility__", address)
        assert not fetch("xx_absent_model", ["github", "conda-forge"])
    printed = capsys.readouterr().out
    assert "GitHub is out of reach" in printed
    assert "no micromamba, mamba or conda" in printed
