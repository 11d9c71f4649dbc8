"""Where the encoder comes from, and what happens when it cannot be had."""

import os
import shutil
import socket

import pytest
import spacy
from helpers import ASSETS, load_encoder, load_model, python, written

from spacy_featlex import build
from spacy_featlex.opinions.encoder.loading import DEFAULT_BASE, fetch_base

FAILURE = "The drum no longer turns."
BUILD = "build", "--reviews", ASSETS / "reviews.csv", "--features", ASSETS / "features.yml"


@pytest.fixture
def offline(tmp_path):
    """An empty cache, and a hub that refuses the connection."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = f"http://127.0.0.1:{closed.getsockname()[1]}"
        yield os.environ | {"HF_HUB_CACHE": str(tmp_path / "cache"), "HF_ENDPOINT": hub}


@pytest.fixture(scope="module")
def built(featlex, tmp_path_factory):
    load_encoder(), load_model()
    folder = tmp_path_factory.mktemp("built") / "hotels"
    featlex(*BUILD, "--output", folder)
    return folder


@pytest.fixture
def base(tmp_path):
    load_encoder()
    return shutil.copytree(fetch_base(DEFAULT_BASE), tmp_path / "base")


def test_a_built_pipeline_has_the_encoder_credits_it_and_runs_no_ner(built):
    nlp = spacy.load(built)
    assert written(nlp(FAILURE)) == "-drum" and "ner" in nlp.disabled
    assert {DEFAULT_BASE, "DMASTE", "OpinRank"} <= {s["name"] for s in nlp.meta["sources"]}


def test_with_no_network_the_patterns_do_the_work_and_it_says_so(offline, tmp_path):
    load_model()
    printed = python("-m", "spacy_featlex", *BUILD, "--output", tmp_path / "out", env=offline)
    assert "patterns find the opinions" in printed and "Traceback" not in printed
    nlp = spacy.load(tmp_path / "out")
    assert written(nlp("Great soup.")) == "+soup" and not nlp.get_pipe("featlex_opinions").encoder


def test_a_saved_pipeline_runs_and_rebuilds_with_no_network(offline, built, tmp_path):
    python(
        "-m", "spacy_featlex", "build", "--from", built, "--output", tmp_path / "new", env=offline
    )
    code = f"""
import os, spacy, sys
spacy.blank("en").add_pipe("featlex_opinions")
(opinion,) = spacy.load(sys.argv[1])({FAILURE!r})._.opinions
print(opinion.target, os.environ["ORT_DISABLE_TELEMETRY"])
"""
    offline.pop("ORT_DISABLE_TELEMETRY", None)
    assert python("-c", code, tmp_path / "new", env=offline).strip() == "drum 1"


def test_none_is_remembered_until_another_is_named(featlex, tmp_path):
    load_encoder(), load_model()
    for options, has_one in (
        (["--encoder", "none"], False),
        ([], False),
        (["--encoder", "auto"], True),
    ):
        printed = featlex(*BUILD, "--output", tmp_path / "out", *options)
        assert ("patterns find the opinions" in printed) != has_one
        assert (tmp_path / "out" / "featlex_opinions" / "encoder.onnx").exists() == has_one


def test_a_folder_gives_the_same_encoder_as_the_hub(featlex, base, built, tmp_path):
    featlex(*BUILD, "--encoder", base, "--output", tmp_path / "out")
    for name in "encoder.onnx", "encoder.jsonl", "heads.safetensors":
        ours, theirs = (f / "featlex_opinions" / name for f in (tmp_path / "out", built))
        assert ours.read_bytes() == theirs.read_bytes()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-9], "a damaged one"),
        (lambda data: data[:-4] + bytes(4), "no adapter was trained on the weights"),
    ],
)
def test_other_weights_are_refused(featlex, base, tmp_path, damage, message):
    weights = base / "model.safetensors"
    weights.write_bytes(damage(weights.read_bytes()))
    assert message in featlex(*BUILD, "--encoder", base, "--output", tmp_path / "out", code=1)
    assert not (tmp_path / "out").exists()


def test_a_missing_folder_and_a_damaged_pipeline_are_named(featlex, built, tmp_path):
    missing = featlex(*BUILD, "--encoder", tmp_path / "gone", "--output", tmp_path / "out", code=1)
    assert "gone: an encoder is a folder" in missing
    graph = shutil.copytree(built, tmp_path / "copy") / "featlex_opinions" / "encoder.onnx"
    graph.write_bytes(graph.read_bytes()[:1000])
    extracting = "extract", tmp_path / "copy", ASSETS / "reviews.csv", "-o", tmp_path / "o.csv"
    assert "the encoder is damaged" in featlex(*extracting, code=1)


def test_another_language_gets_the_patterns_and_is_told(featlex, tmp_path):
    load_model("de_core_news_sm")
    printed = featlex("build", "--reviews", ASSETS / "bewertungen.txt", "--output", tmp_path / "de")
    assert "only from English, not German" in printed


def test_a_base_with_no_adapter_files_the_patterns_targets_by_meaning(featlex, base, tmp_path):
    load_model("de_core_news_sm")
    weights = base / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-4] + bytes(4))
    text = "Die Pizza war lecker. Der Computer war schlecht."
    features = {"essen": ["pasta"]}
    build([text], features=features, lang="de", encoder=base).save(tmp_path / "first")
    featlex("build", "--from", tmp_path / "first", "--output", tmp_path / "again")
    for name in "first", "again":
        opinions = spacy.load(tmp_path / name)(text)._.opinions
        assert [opinion.feature for opinion in opinions] == ["essen", "other"]
