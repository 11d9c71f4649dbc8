"""Files that released versions wrote still open whole. Add samples; never write these again."""

import spacy
from helpers import ROOT, load_model

import spacy_featlex as featlex

FIRST = ROOT / "tests" / "saved" / "1"


def test_pipeline():
    # The sample leaves out the parts that are spaCy's own.
    nlp = spacy.load(FIRST / "pipeline", exclude=["tokenizer", "vocab"])
    assert nlp("not dim")[1]._.orientation("lighting") == 1
    sources = nlp.get_pipe("featlex_orientation").lexicon.entry("good").sources
    assert (sources["annotations"]["positive"], sources["graph"]["neighbours"]) == (
        3,
        [["comfy", 3, 0]],
    )


def test_what_a_build_kept():
    kept = featlex.Kept.load(FIRST / "pipeline")
    assert list(kept.graph) == [("bad", "dim", 3, 0), ("comfy", "good", 3, 0)]
    assert (len(kept.annotated), len(kept.prior), kept.usage.counts["dim", ""].seen) == (12, 2, 3)
    assert featlex.build(kept=kept).lexicon.get("dim") == -1


def test_extractor():
    nlp = load_model()
    nlp.add_pipe("featlex_orientation")
    nlp.add_pipe("featlex_opinions").load_scorers(FIRST / "extractor.jsonl")
    (opinion,) = nlp("The rug is really awful.")._.opinions
    assert (opinion.feature, opinion.words.text) == ("floor", "really awful")


def test_class_lexicon():
    lexicon = featlex.ClassLexicon.load(FIRST / "classes.jsonl")
    assert [label for label, _, _ in featlex.classify(lexicon, ["a refund", "it crashes"])] == [
        "billing",
        "bug",
    ]


def test_a_build_with_a_private_folder():
    folder = FIRST.with_name("1-private") / "pipeline"
    kept = featlex.Kept.load(folder)
    assert (len(kept.annotated), kept.features) == (1, {"lighting": ["lamp"]})
    assert [correction[:3] for correction in kept.corrections] == [("dim", "", -1)]
    review = "The lamp was bad and dim on night 1 of our stay."
    assert featlex.Lexicon.load(folder).entry("dim").examples[0] == review
    assert featlex.build([review], kept=kept).kept.graph == kept.graph


def test_an_encoder_with_its_adjustments_and_themes():
    # The encoder is tiny and random, so all that it knows is from the annotations.
    nlp = spacy.blank("en")
    nlp.add_pipe("featlex_orientation")
    nlp.add_pipe("featlex_opinions").from_disk(FIRST.with_name("1-encoder"))
    opinions = nlp("The lamp flickers. The soft bed")._.opinions
    assert [(o.feature, o.words.text, o.sign_from, o.theme) for o in opinions] == [
        ("lamp", "flickers", "annotation", "lamp flickers"),
        ("bed", "soft", "lexicon", "bed is soft"),
    ]
