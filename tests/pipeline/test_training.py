"""The components under spaCy's own commands: train, evaluate, debug config and package."""

import json

import pytest
import spacy
from helpers import ASSETS, ROOT, general_pipeline, load_encoder, load_model, python
from spacy.pipeline import Pipe
from spacy.tokens import DocBin
from spacy.training import Example

import spacy_featlex as fl
from spacy_featlex.corpus import as_annotated

ANNOTATED, TICKETS = ASSETS / "annotated.jsonl", ASSETS / "tickets.csv"
NAMES = [f"featlex_{name}" for name in ("conjunctions", "orientation", "opinions", "textcat")]
LEXICON, EXTRACTOR = "featlex_orientation/lexicon.jsonl", "featlex_opinions/extractor.jsonl"


def train(featlex, config, file, folder, *options):
    featlex("convert", file, "-o", folder / "train.spacy")
    python(
        "-m",
        "spacy",
        "train",
        ROOT / "configs" / config,
        "--paths.train",
        "train.spacy",
        "-o",
        "out",
        *options,
        cwd=folder,
    )
    return folder / "out/model-best"


@pytest.fixture(scope="module")
def trained(featlex, tmp_path_factory):
    load_model()
    return train(featlex, "opinions.cfg", ANNOTATED, tmp_path_factory.mktemp("train"))


def test_spacy_train_learns_what_build_learns(trained, featlex, tmp_path):
    featlex("build", "--annotated", ANNOTATED, "--encoder", "none", "-o", tmp_path)
    assert any("annotations" in entry.sources for entry in fl.Lexicon.load(trained))
    for file in LEXICON, EXTRACTOR:
        assert (trained / file).read_bytes() == (tmp_path / file).read_bytes()


def test_the_same_with_the_encoder(featlex, tmp_path):
    load_model(), load_encoder()
    trained = train(featlex, "opinions.cfg", ANNOTATED, tmp_path, "--paths.encoder", "auto")
    featlex("build", "--annotated", ANNOTATED, "-o", tmp_path / "ours")
    for file in EXTRACTOR, "featlex_opinions/encoder.onnx":
        assert (trained / file).read_bytes() == (tmp_path / "ours" / file).read_bytes()


@pytest.mark.parametrize(
    ("config", "file", "command", "result"),
    [
        ("blank.cfg", ANNOTATED, ["build", "--model", "blank", "--annotated"], LEXICON),
        ("textcat.cfg", TICKETS, ["terms"], "featlex_textcat/lexicon.jsonl"),
    ],
)
def test_the_same_with_no_parser_and_for_classes(featlex, tmp_path, config, file, command, result):
    featlex(*command, file, "-o", tmp_path / "ours")
    assert (train(featlex, config, file, tmp_path) / result).read_bytes() == (
        tmp_path / "ours" / result
    ).read_bytes()


def test_spacy_evaluate_gives_the_scores_of_featlex_evaluate(trained, featlex, tmp_path):
    featlex("convert", ASSETS / "test.jsonl", "-o", tmp_path / "test.spacy")
    featlex("evaluate", trained, ASSETS / "test.jsonl", "-o", tmp_path / "ours.json")
    ours = json.loads((tmp_path / "ours.json").read_bytes())
    theirs = spacy.cli.evaluate(str(trained), tmp_path / "test.spacy", spans_key="featlex_opinions")
    assert theirs["spans_featlex_opinions_f"] == pytest.approx(ours["quadruple_f1"])
    assert theirs["orientation_balanced_accuracy"] == pytest.approx(ours["balanced_accuracy"])
    assert 0 < theirs["target_polarity_f1"] == ours["target_polarity_f1"]


def test_a_trained_pipeline_packages_and_installs(trained, tmp_path):
    python("-m", "spacy", "package", trained, tmp_path, "--name", "inn", "--build", "none")
    python("-m", "pip", "install", "--no-deps", "--target", "site", "./en_inn-0.0.0", cwd=tmp_path)
    code = "import en_inn; print(en_inn.load()('The staff were rude.')._.opinions[0].feature)"
    assert python("-c", code, cwd=tmp_path / "site").strip() == "staff"


@pytest.mark.parametrize("config", ["opinions.cfg", "blank.cfg", "textcat.cfg"])
def test_debug_config(trained, config):
    data = trained.parent.parent / "train.spacy"
    assert "Config is valid" in python(
        "-m", "spacy", "debug", "config", ROOT / "configs" / config, "--paths.train", data
    )


def test_analyze_pipes_finds_no_problem_and_a_missing_lexicon(trained):
    nlp = spacy.load(trained)
    assert not any(nlp.analyze_pipes()["problems"].values())
    nlp.remove_pipe("featlex_orientation")
    assert nlp.analyze_pipes()["problems"]["featlex_opinions"] == ["span._.orientation"]


@pytest.mark.parametrize("name", NAMES)
def test_each_is_a_pipe_with_a_scorer_and_an_error_handler(name):
    pipe, failed = spacy.blank("en").add_pipe(name), []
    assert isinstance(pipe, Pipe) and callable(pipe.scorer)
    pipe.set_error_handler(lambda name, pipe, docs, error: failed.extend(docs))
    assert (list(pipe.pipe([None])), failed) == ([], [None])


def test_spans_keys_and_scores_under_them():
    nlp = load_model()
    nlp.add_pipe("featlex_conjunctions")
    nlp.add_pipe("featlex_orientation", config={"spans_key": "terms"})
    nlp.add_pipe("featlex_opinions", config={"spans_key": "sc"})
    doc = nlp("The bed was soft but dirty.")
    assert {key: len(group) for key, group in doc.spans.items()} == {"terms": 2, "sc": 2}
    scores = nlp.evaluate([Example(nlp.make_doc(doc.text), doc)])
    assert (scores["spans_sc_f"], scores["conjunctions_f"]) == (1, 1)


def test_a_doc_keeps_feature_and_target_as_an_annotation():
    doc = general_pipeline()("The courier was rude.")
    (copy,) = DocBin(docs=[doc], store_user_data=True).get_docs(doc.vocab)
    for text in as_annotated([doc, copy]):
        assert [(o.feature, text.quote(o.target), o.polarity) for o in text.opinions] == [
            ("delivery", "courier", "negative")
        ]
        assert type(text.opinions[0]) is type(doc._.opinions[0]) is fl.Opinion


def test_spacy_can_debug_the_config_of_a_built_pipeline(featlex, tmp_path):
    load_model()
    featlex("build", "--annotated", ASSETS / "annotated.jsonl", "-o", tmp_path / "h")
    paths = "--paths.train", "train.spacy", "--paths.dev", "dev.spacy"
    assert "Config is valid" in python(
        "-m", "spacy", "debug", "config", tmp_path / "h/config.cfg", *paths
    )
