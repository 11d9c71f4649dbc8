"""A logistic regression that adds to given scores, which no library at hand offers."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp

_CONSTANT = 0.3  # the value of the clue that every case has
_LEAST_SPREAD = 0.3


class Cases(NamedTuple):
    """A row a case: its options' scores, those that are right, its weight, and groups of clues."""

    scores: np.ndarray
    allowed: np.ndarray
    weights: np.ndarray
    clues: list[np.ndarray]


def fit(batches: list[Cases], penalty: float, kin: np.ndarray) -> np.ndarray:
    """Weights for the clues, and below them constants, that move the scores to the right options.

    `penalty` weighs their squares, once each group of clues is scaled to a variance of 1. Each
    row of `kin` marks options that share one set of weights.
    """
    scores, allowed, weights = (np.concatenate([cases[i] for cases in batches]) for i in range(3))
    clues = np.block([cases.clues for cases in batches])
    # A lone case has nothing to be set against.
    centre = clues.sum(axis=0, dtype=float) / (len(clues) + 1)
    clues -= centre
    sizes = [group.shape[1] for group in batches[0].clues]
    variances = np.add.reduceat(np.einsum("ij,ij->j", clues, clues), np.cumsum([0, *sizes[:-1]]))
    scale = np.repeat(1 / np.sqrt(variances / len(clues)).clip(min=_LEAST_SPREAD), sizes)
    clues *= scale
    barred = np.where(allowed, 0, -np.inf)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        own = flat.reshape(-1, len(kin)) @ kin
        logs = log_softmax(scores + clues @ np.float32(own[:-1]) + _CONSTANT * own[-1], axis=1)
        right = logsumexp(logs + barred, axis=1, keepdims=True)
        errors = (np.exp(logs) - np.exp(logs + barred - right)) * weights[:, None]
        slopes = np.vstack([clues.T @ np.float32(errors), _CONSTANT * errors.sum(axis=0)]) @ kin.T
        return penalty * flat @ flat / 2 - right[:, 0] @ weights, slopes.ravel() + penalty * flat

    start, stop = np.zeros((clues.shape[1] + 1) * len(kin)), {"maxiter": 100, "ftol": 1e-5}
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options=stop).x
    own = best.reshape(-1, len(kin)) @ kin
    slopes = own[:-1] * scale[:, None]
    return np.vstack([slopes, _CONSTANT * own[-1] - centre @ slopes])
