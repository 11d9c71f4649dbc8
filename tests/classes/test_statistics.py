from math import log2

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from spacy_featlex import learn_classes, term_statistics
from spacy_featlex.classes.log_odds import log_odds

# Spam has 8 terms in 3 documents, and the corpus 16. "cash" is in spam 3 + 2 times, in ham once.
WORKED = [
    {"text": "Cash, CASH, cash prize!", "label": "spam"},
    {"text": "the cash and the cash prize: 500", "label": "spam"},
    {"text": "prize", "label": "spam"},
    {"text": "lunch lunch lunch cash", "label": "ham"},
    {"text": "lunch dinner dinner dinner", "label": "ham"},
]


@pytest.mark.parametrize(
    ("name", "spam", "ham"),
    [
        ("documents", 2, 1),
        ("F1", 5 / 8, 1 / 8),
        ("F2", 5 / 16, 1 / 16),
        ("F3", 3 / 4 + 2 / 3, 1 / 4),
        ("F4", 5 / 2, 1),
        ("F5", 5 / 2, 1),
        ("F6", 5 / 3, 1),
        ("F7", 5 * 4, 4),
        ("F8", 5 * log2(5), 0),
        ("F9", 5 / 8 * log2(8 / 5), 3 / 8),
    ],
)
def test_statistic_matches_the_worked_example(name, spam, ham):
    statistics = learn_classes(WORKED, method="paper")["cash"].statistics
    assert statistics[name] == pytest.approx({"spam": spam, "ham": ham}, rel=1e-5)


def test_f4_f5_and_f6_divide_by_different_things():
    statistics = term_statistics([[6], [3], [0], [0]], [0, 0, 0, 1])
    assert statistics[3:6, 0, 0].tolist() == [9 / 2, 9 / 3, 9 / 6]
    assert not statistics[:, 1].any()


@given(arrays(int, (3, 4), elements=st.integers(1, 5)), st.integers(2, 5))
def test_balancing_makes_class_size_irrelevant(counts, copies):
    labels = [0] * 3 + [1] * 3 * copies
    statistics = term_statistics(np.tile(counts, (copies + 1, 1)), labels, balance=True)
    assert statistics[:, 0] == pytest.approx(statistics[:, 1])


@given(arrays(int, (2, 5), elements=st.integers(0, 1000)))
def test_log_odds_of_two_classes_mirror_each_other(counts):
    for values in log_odds(counts):
        assert np.isfinite(values).all()
        assert values[0] == pytest.approx(-values[1], abs=1e-9)


def test_log_odds_are_surer_with_more_counts_and_ignore_class_size():
    odds, z_scores = log_odds([[3, 300, 50, 1000], [1, 100, 50, 1202]])
    assert z_scores[0, 1] > 5 * z_scores[0, 0] > 0
    assert odds[0, 2] == pytest.approx(0)
    assert log_odds([[1, 9], [100, 900]])[0] == pytest.approx(0, abs=0.1)
