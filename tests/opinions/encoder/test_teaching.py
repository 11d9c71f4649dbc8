import pytest
import spacy
import srsly
from helpers import (
    ASSETS,
    ROOT,
    encoder_pipeline,
    general_pipeline,
    load_encoder,
    said,
    silent,
    written,
)

import spacy_featlex as featlex
from spacy_featlex import FeatlexError, read_annotations

FEATURES = {"grip": ["handle"], "finish": ["paint"]}
ANNOTATED = [
    said("The blade sings when I cut.", "sings", "blade", feature="balance"),
    said("The edge sings on hard wood.", "sings", "edge", feature="balance"),
    said("Mine sings a bit too.", "sings", feature="balance"),
    said(
        "I use it weekly. The handle is orange.",
        "orange",
        "handle",
        feature="finish",
        polarity="positive",
    ),
    silent() | {"text": "Good morning, my lovely people."},
]


def taught(annotated=ANNOTATED, **options):
    load_encoder()
    return featlex.build(annotated=annotated, features=FEATURES, model="blank", **options)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    taught().save(folder := tmp_path_factory.mktemp("taught") / "saws")
    return folder


def test_what_was_annotated_comes_out_as_annotated():
    gold = featlex.read_annotations(ASSETS / "annotated.jsonl")
    found = featlex.extract(taught(gold).nlp, [text.text for text in gold])
    assert featlex.opinion_scores(gold, found)["quadruple_f1"] == 1


def test_an_annotated_sentence_holds_inside_another_review(saved):
    doc = spacy.load(saved)("Good morning, my lovely people. The handle is orange. Awful paint.")
    assert [(o.feature, o.words.text, o.sign_from) for o in doc._.opinions] == [
        ("finish", "orange", "annotation"),
        ("finish", "Awful", "lexicon"),
    ]


def test_similar_wordings_follow_and_others_stay(saved, nlp):
    text = "The saw sings when I use it."
    assert "-saw" not in written(nlp(text))
    doc = spacy.load(saved)(f"{text} The handle is comfortable.")
    assert [(o.feature, o.polarity) for o in doc._.opinions] == [
        ("balance", "negative"),
        ("grip", "positive"),
    ]


def test_a_correction_overrules_an_annotation():
    nlp = taught(corrections=[{"term": "sings", "orientation": 1}]).nlp
    assert written(nlp(ANNOTATED[0]["text"])) == "+blade"


def test_the_scorers_quote_no_annotation(saved):
    scorers = (saved / "featlex_opinions" / "extractor.jsonl").read_text()
    assert "balance" in scorers and not any(
        word in scorers for word in ("sings", "weekly", "blade")
    )


def test_twenty_annotations_do_no_harm_on_dev_data(shared):
    folder = shared / "data" / "unseen" / "phones"
    rows = list(srsly.read_jsonl(folder / "dev.jsonl"))
    builds = (
        featlex.build(None, a, features=folder / "features.yml", model="blank")
        for a in ([], rows[:20])
    )
    texts = [row["text"] for row in rows[20:]]
    before, after = (
        featlex.opinion_scores(rows[20:], featlex.extract(b.nlp, texts)) for b in builds
    )
    assert before["feature_polarity_f1"] > 0.6
    assert all(after[name] > before[name] - 0.02 for name in before if name.endswith("f1"))


def test_review_lists_sentences_that_build_reads_back(featlex, tmp_path):
    load_encoder()
    reviews, sheet, folder = ASSETS / "reviews.csv", tmp_path / "check.csv", tmp_path / "hotels"
    featlex("build", "--reviews", reviews, "--model", "blank", "--output", folder)
    listing = "review", folder, "--reviews", reviews, "--limit", 8, "--output"
    assert "Wrote 8 sentences" in featlex(*listing, sheet)
    featlex("build", "--from", folder, "--annotated", sheet, "--output", folder)
    featlex(*listing, tmp_path / "next.csv")
    first, second = ({t.text for t in read_annotations(p)} for p in (sheet, tmp_path / "next.csv"))
    assert len(first) == len(second) == 8 and first.isdisjoint(second)


def test_requests_survive_a_table(featlex, saved, tmp_path):
    (tmp_path / "in.txt").write_text("Please add a carrying case.\nThe handle broke.\n")
    featlex("extract", saved, tmp_path / "in.txt", "--output", tmp_path / "out.xlsx")
    assert [t.opinions[0].request for t in read_annotations(tmp_path / "out.xlsx")] == [True, False]


def test_scorers_and_encoder_must_belong_together(saved):
    for_patterns = ROOT / "tests" / "saved" / "1" / "extractor.jsonl"
    component = encoder_pipeline().get_pipe("featlex_opinions").load_scorers(for_patterns)
    assert component.encoder is None
    with pytest.raises(FeatlexError, match="trained with no encoder"):
        component.load_encoder()
    nlp = general_pipeline()
    nlp.get_pipe("featlex_opinions").load_scorers(saved / "featlex_opinions" / "extractor.jsonl")
    with pytest.raises(FeatlexError, match="need their encoder"):
        nlp("Great soup.")
