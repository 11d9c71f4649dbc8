import pytest
from helpers import opinion

import spacy_featlex as featlex
from spacy_featlex import Graph, expand, induce


def values(lexicon):
    return {(entry.term, entry.feature): entry.orientation for entry in lexicon}


def test_induction_inverts_negation_skips_dominants_and_takes_the_mean():
    annotated = [
        opinion("It was very small.", "very small", "negative"),
        opinion("It was small.", "small", "negative"),
        opinion("Small and sweet.", "Small", "positive"),
        opinion("It was not clean.", "not clean", "negative"),
        opinion("It was never noisy.", "noisy", "positive"),
        opinion("It was too bright.", "too bright", "negative"),
        opinion("It was warm enough.", "warm", "positive"),
        opinion("It was okay.", "okay", "neutral"),
        opinion("The bill was small.", "small", "positive", "Price"),
    ]
    assert values(induce(annotated, method="paper")) == {
        ("small", "room"): pytest.approx(-1 / 3, abs=1e-4),
        ("small", "price"): 1,
        ("clean", "room"): 1,
        ("noisy", "room"): -1,
    }


def test_expansion():
    annotated = [opinion("dirty", "dirty", "negative"), opinion("cosy nook", "nook", "positive")]
    graph = Graph(
        [
            ("dirty", "smelly", 3, 1),
            ("smelly", "cheap", 0, 1),
            ("red", "blue", 5, 0),
            ("dirty", "old", 2, 2),
        ]
    )
    expanded = expand(induce(annotated, features={"bar": []}, method="paper"), graph)
    assert values(expanded) == {
        ("dirty", "room"): -1,
        ("smelly", "room"): -1,
        ("cheap", "room"): 1,
        ("nook", "room"): 1,
    }
    assert expanded.features == ["bar", "room"]
    assert expanded.get("red", "room") is expanded.get("dirty") is None


def test_several_graphs_expand_as_their_sum():
    induced = induce([opinion("dirty", "dirty", "negative")], method="paper")
    graphs = Graph([("dirty", "old", 1, 0)]), Graph([("old", "dirty", 0, 3), ("old", "dark", 1, 0)])
    assert list(graphs[0] + graphs[1]) == [("dark", "old", 1, 0), ("dirty", "old", 1, 3)]
    assert expand(induced, *graphs).to_bytes() == expand(induced, graphs[0] + graphs[1]).to_bytes()


def test_scores_worked_by_hand():
    lexicon = induce(
        [opinion("good", "good", "positive"), opinion("cheap", "cheap", "positive")], method="paper"
    )
    test = [
        opinion("good", "good", "positive"),
        opinion("good bed", "good bed", "positive"),
        opinion("airy", "airy", "positive"),
        opinion("not good", "good", "negative"),
        opinion("cheap", "cheap", "negative"),
    ]
    scores = featlex.evaluate_lexicon(lexicon, test)
    assert (scores["precision"], scores["recall"]) == (3 / 4, 4 / 5)
    assert scores["balanced_accuracy"] == pytest.approx((2.5 / 3 + 1 / 2) / 2)
    assert (scores["strict_precision"], scores["strict_recall"]) == (2 / 3, 3 / 5)


def test_cross_validation_never_learns_from_its_test_fold():
    annotated = [opinion(word, word, "positive") for word in ("alpha", "beta", "gamma", "delta")]
    graph = Graph([("alpha", "beta", 1, 0), ("gamma", "delta", 1, 0)])
    point = featlex.cross_validate(annotated, graph, folds=4, method="paper")
    assert (point.size, point.induced["recall"], point.expanded["recall"]) == (3, 0, 1)
