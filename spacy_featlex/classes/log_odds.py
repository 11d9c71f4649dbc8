"""Smoothed log-odds of each term in each class against the other classes.

With y a term's count in a class, n the class's total and a the term's prior count (out of A),

    log_odds = log((y + a) / (n + A - y - a)) - (the same for the other classes together)
    z_score  = log_odds / sqrt(1 / (y + a) + 1 / (y_rest + a))
"""

import numpy as np
from numpy.typing import ArrayLike


def log_odds(counts: ArrayLike, *, smoothing: float = 0.5) -> tuple[np.ndarray, np.ndarray]:
    """Return the log-odds and their z-scores, both shaped like `counts`: (classes, terms).

    Each term gets `2 * smoothing` extra counts, shared between a class and the rest by their
    size. An even share would push every rare term towards the smaller side.

    >>> odds, z_scores = log_odds([[9, 5, 1], [1, 5, 9]])
    >>> odds.round(2).tolist()
    [[2.61, 0.0, -2.61], [-2.61, 0.0, 2.61]]
    """
    inside = np.asarray(counts, dtype=float)
    outside = inside.sum(axis=0) - inside
    share = (inside.sum(axis=1, keepdims=True) + 1) / (inside.sum() + 2)
    inside = inside + 2 * smoothing * share
    outside = outside + 2 * smoothing * (1 - share)
    if inside.shape[1] < 2:  # a lone term has no others to have odds against
        return np.zeros_like(inside), np.zeros_like(inside)
    odds = _logit(inside) - _logit(outside)
    return odds, odds / np.sqrt(1 / inside + 1 / outside)


def _logit(counts: np.ndarray) -> np.ndarray:
    return np.log(counts) - np.log(counts.sum(axis=1, keepdims=True) - counts)
