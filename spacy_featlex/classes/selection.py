"""Selecting the paper's lexicon (Rojas-Hernández et al., sections III and V).

A term belongs to the class in which most of its nine statistics peak. It is kept if

    F1 in its class ≥ 3 × F1 in any other class

>>> from scipy.sparse import csr_array
>>> counts = TermCounts(csr_array([[5, 1, 0], [0, 1, 5]]), np.array([6, 6]))
>>> select_terms(counts, np.array([0, 1]), max_terms=10)[0].tolist()
[0, 2]
"""

import numpy as np

from .counts import TermCounts
from .statistics import term_statistics

# A term must be this many times as frequent in its class as in any other.
CONTRAST = 3


def select_terms(
    counts: TermCounts, labels: np.ndarray, max_terms: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return the chosen columns, and their (terms, classes) scores: 1 for the class, else 0."""
    statistics = term_statistics(counts.matrix, labels, lengths=counts.lengths, balance=True)
    classes = statistics.shape[1]
    winners = (statistics == statistics.max(axis=1, keepdims=True)).sum(axis=0).argmax(axis=0)
    is_winner = winners == np.arange(classes)[:, None]
    shares = statistics[0]
    own, rival = (shares * is_winner).max(axis=0), (shares * ~is_winner).max(axis=0)
    ranked = np.argsort(rival - own, kind="stable")
    ranked = ranked[own[ranked] >= CONTRAST * rival[ranked]]
    lists = [ranked[winners[ranked] == label] for label in range(classes)]
    # Lists of one length, but a class with next to no terms must not empty the others' lists.
    sizes = [len(terms) for terms in lists]
    quota = min(max_terms // classes, max(min(sizes), max(sizes) // 2, 1))
    chosen = np.concatenate([terms[:quota] for terms in lists])
    return chosen, is_winner.T[chosen].astype(float)
