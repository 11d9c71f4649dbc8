"""The paper's lexicon: each term votes for the class in which most of its statistics peak."""

import numpy as np

from ..grammar.term_counts import TermCounts
from .term_statistics import term_statistics

# A term must be this many times as frequent in its class as in any other.
CONTRAST = 3


def term_votes(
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
