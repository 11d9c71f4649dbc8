"""The combined class lexicon: term scores fitted together, so that they add up to a verdict.

Ridge regression of the class on the terms, where strong log-odds and rarity let a term's score
grow more freely. The terms that do most are kept and fitted again. A fit is too sure of its own
documents, above all those of small classes, so scale and bias are set on held-out ones.
"""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax
from sklearn.linear_model import Ridge

from .counts import TermCounts, with_values
from .log_odds import log_odds
from .statistics import documents_by_class

FEWEST_DOCUMENTS = 2  # A term from a single document is chance, and may be someone's name.
_FOLDS, _ENOUGH_HELD_OUT, _USUAL_SCALE = 4, 1000, 5.0


class Fit(NamedTuple):
    """The chosen columns, their (terms, classes) scores, and each class's bias."""

    columns: np.ndarray
    scores: np.ndarray
    bias: np.ndarray


def term_weights(counts: TermCounts, labels: np.ndarray, max_terms: int) -> Fit:
    evidence = counts.damped()
    membership = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    folds = np.empty(len(labels), dtype=int)
    folds[np.argsort(labels, kind="stable")] = np.arange(len(labels)) % _FOLDS
    totals, truth = [], []
    for fold in range(min(_FOLDS, len(labels))):
        held_out = folds == fold
        # Leaving documents out of every class spares a copy of the matrix.
        fit = _fit(evidence, membership * ~held_out[:, None], max_terms)
        totals.append(evidence[held_out][:, fit.columns] @ fit.scores + fit.bias)
        truth.append(membership[held_out])
        if sum(map(len, truth)) >= _ENOUGH_HELD_OUT:
            break
    scale, shift = _calibrate(np.vstack(totals), np.vstack(truth))
    columns, scores, bias = _fit(evidence, membership, max_terms)
    return Fit(columns, scores * scale, (bias - bias.mean()) * scale + shift)


def _fit(evidence: csr_array, membership: np.ndarray, max_terms: int) -> Fit:
    by_class = documents_by_class(evidence, membership)
    documents, size = by_class.sum(axis=0), membership.sum()
    rarity = 1 + np.log((1 + size) / (1 + documents))
    freedom = np.sqrt(np.abs(log_odds(by_class)[0]).max(axis=0)) * rarity
    freedom[documents < FEWEST_DOCUMENTS] = 0
    scaled = with_values(evidence, evidence.data * freedom.astype(np.float32)[evidence.indices])
    # A penalty the size of an average document suits texts of any length.
    penalty = float(with_values(scaled, scaled.data**2).sum(axis=1) @ membership.sum(axis=1) / size)
    ridge = Ridge(penalty or 1.0, solver="sparse_cg", tol=3e-3, max_iter=40, copy_X=False)

    def solve(matrix: csr_array, columns: np.ndarray) -> Fit:
        # Every class weighs the same. A term's scores sum to 0, so the last needs no solving.
        ridge.fit(matrix, membership[:, :-1], _document_weights(membership, 1.0))
        scores = np.atleast_2d(ridge.coef_).T * freedom[columns, None]
        bias = np.append(ridge.intercept_, 1 - np.sum(ridge.intercept_))
        return Fit(columns, np.column_stack([scores, -scores.sum(axis=1)]), bias)

    fit, free = solve(scaled, np.arange(len(freedom))), np.flatnonzero(freedom)
    if len(free) <= max_terms:
        return Fit(free, fit.scores[free], fit.bias)
    use = np.abs(fit.scores).max(axis=1) * np.sqrt(documents)
    best = np.argsort(-use, kind="stable")[:max_terms]
    return solve(scaled[:, best], best)


def _calibrate(totals: np.ndarray, truth: np.ndarray) -> tuple[float, np.ndarray]:
    """The scale and the shifts that make the softmax of held-out totals most likely."""
    weights = _document_weights(truth, 0.5)  # Half-way between plain and balanced accuracy.
    start = np.array([_USUAL_SCALE, *np.zeros(truth.shape[1])])
    pull = np.array([0.1, *np.ones(truth.shape[1])])  # keeps a handful of documents from ruling

    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax(totals * point[0] + point[1:], axis=1)
        errors = (np.exp(logs) - truth) * weights[:, None]
        value = pull @ (point - start) ** 2 / 2 - weights @ (logs * truth).sum(axis=1)
        return value, np.array([(errors * totals).sum(), *errors.sum(0)]) + pull * (point - start)

    bounds = [(1, None), *[(None, None)] * truth.shape[1]]
    best = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds).x
    return best[0], best[1:]


def _document_weights(membership: np.ndarray, balance: float) -> np.ndarray:
    sizes = membership.sum(axis=0)
    return membership @ (sizes.mean() / np.maximum(sizes, 1)) ** balance
