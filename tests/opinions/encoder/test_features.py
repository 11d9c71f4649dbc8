import logging

import pytest
from helpers import encoder_pipeline, load_encoder

import spacy_featlex as featlex

FEATURES = {
    "crashes": ["crash", "freeze", "hang", "bug"],
    "account": ["password"],
    "price": [],
    "battery": [],
    "general": ["app"],
    "ignore": ["weather"],
}


@pytest.fixture(scope="module")
def listed():
    return encoder_pipeline(FEATURES)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The app keeps crashing.", ["crashes"]),
        ("I can't log in.", ["account"]),
        ("It costs far too much.", ["price"]),
        ("It drains my phone in an hour.", ["battery"]),
        ("Wonderful app.", ["general"]),
        ("The recipes are bland.", ["other"]),
        ("The weather was awful.", []),
    ],
)
def test_given_features_are_the_list(listed, text, expected):
    assert [opinion.feature for opinion in listed(text)._.opinions] == expected


def test_a_listed_word_beats_meaning():
    nlp = encoder_pipeline({"bedding": ["blanket"], "extras": ["pillow"]})
    assert [o.feature for o in nlp("The pillows were lumpy.")._.opinions] == ["extras"]


def test_a_feature_that_caught_nothing_is_named(listed, caplog):
    with caplog.at_level(logging.INFO, "spacy_featlex"):
        featlex.explain_opinions(listed, "It keeps crashing.")
        assert not caplog.text
        list(featlex.extract(listed, ["It keeps crashing.", "I can't log in."]))
    assert "caught no opinion: 'battery', 'price'" in caplog.text


def test_discovery_merges_synonyms_drops_names_and_finds_what_no_noun_names(nlp):
    said = ["was very clear", "is boring", "explains well", "is too fast"]
    reviews = [
        f"The {who} {what}."
        for who in ("teacher", "instructor", "professor", "lecturer")
        for what in said
    ]
    reviews += [f"Marta {what}." for what in said] + [
        "Great course.",
        "I loved this course.",
        "Awful course.",
    ]
    reviews += ["It gets very hot.", "It overheats quickly.", "Heats up a lot.", "It runs too hot."]
    features = featlex.discover_features(reviews, nlp, encoder=load_encoder())
    assert any(
        {"teacher", "instructor", "professor", "lecturer"} <= {*w} for w in features.values()
    )
    assert any("heat" in name for name in features) and features["general"] == ["course"]
    assert "marta" not in str(features)
