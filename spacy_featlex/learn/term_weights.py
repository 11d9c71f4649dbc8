"""The combined lexicon: term scores fitted together, so that they add up to a verdict.

Ridge regression of the class on the terms, where strong log-odds and rarity let a term's score
grow more freely. The terms that do most are kept and fitted again. A fit is too sure of its own
documents, above all those of small classes, so scale and bias are set on held-out ones.
"""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, cg
from scipy.special import log_softmax

from ..grammar.term_counts import TermCounts, with_values
from .log_odds import log_odds
from .term_statistics import documents_by_class

FOLDS = 4
ENOUGH_HELD_OUT = 1000
USUAL_SCALE = 5.0


class Weights(NamedTuple):
    """The chosen columns, their (terms, classes) scores, and each class's bias."""

    columns: np.ndarray
    scores: np.ndarray
    bias: np.ndarray


def term_weights(
    counts: TermCounts, labels: np.ndarray, max_terms: int, min_documents: int
) -> Weights:
    evidence = counts.damped()
    membership = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    folds = np.empty(len(labels), dtype=int)
    folds[np.argsort(labels, kind="stable")] = np.arange(len(labels)) % FOLDS
    totals, truth = [], []
    for fold in range(min(FOLDS, len(labels))):
        held_out = folds == fold
        # Leaving documents out of every class spares a copy of the matrix.
        fit = _fit(evidence, membership * ~held_out[:, None], max_terms, min_documents)
        totals.append(evidence[held_out][:, fit.columns] @ fit.scores + fit.bias)
        truth.append(membership[held_out])
        if sum(map(len, truth)) >= ENOUGH_HELD_OUT:
            break
    scale, shift = _calibrate(np.vstack(totals), np.vstack(truth))
    columns, scores, bias = _fit(evidence, membership, max_terms, min_documents)
    return Weights(columns, scores * scale, (bias - bias.mean()) * scale + shift)


def _fit(
    evidence: csr_array, membership: np.ndarray, max_terms: int, min_documents: int
) -> Weights:
    by_class = documents_by_class(evidence, membership)
    documents, size = by_class.sum(axis=0), membership.sum()
    rarity = 1 + np.log((1 + size) / (1 + documents))
    freedom = np.sqrt(np.abs(log_odds(by_class)[0]).max(axis=0)) * rarity
    freedom[documents < min_documents] = 0
    columns = np.flatnonzero(freedom)
    # A penalty the size of an average document suits texts of any length.
    squares = with_values(evidence, evidence.data**2).T @ membership.sum(axis=1)
    penalty = float(squares @ freedom**2 / size) or 1.0
    scores, bias = _ridge(evidence, membership, freedom, penalty)
    if len(columns) <= max_terms:
        return Weights(columns, scores[columns], bias)
    use = np.abs(scores).max(axis=1) * np.sqrt(documents)
    columns = np.argsort(-use, kind="stable")[:max_terms]
    return Weights(columns, *_ridge(evidence[:, columns], membership, freedom[columns], penalty))


def _ridge(
    evidence: csr_array, membership: np.ndarray, freedom: np.ndarray, penalty: float
) -> tuple[np.ndarray, np.ndarray]:
    """Least squares in which every class weighs the same, by conjugate gradients."""
    weights = _document_weights(membership, 1.0)[:, None]
    total, transposed = weights.sum(), evidence.T
    freedom = freedom.astype(np.float32)[:, None]
    # The scores of a term sum to 0, so the last class needs no solving.
    shape = len(freedom), membership.shape[1] - 1

    def mean(values: np.ndarray) -> np.ndarray:
        return (weights * values).sum(axis=0) / total

    def onto_terms(values: np.ndarray) -> np.ndarray:
        return (freedom * (transposed @ (weights * (values - mean(values))))).ravel()

    def normal_equations(flat: np.ndarray) -> np.ndarray:
        return onto_terms(evidence @ (freedom * flat.reshape(shape))) + penalty * flat

    target = onto_terms(membership[:, :-1])
    system = LinearOperator((target.size, target.size), normal_equations, dtype=np.float32)
    scores = freedom * cg(system, target, rtol=3e-3, maxiter=40)[0].reshape(shape)
    scores = np.column_stack([scores, -scores.sum(axis=1)])
    return scores.astype(float), mean(membership - evidence @ scores).astype(float)


def _calibrate(totals: np.ndarray, truth: np.ndarray) -> tuple[float, np.ndarray]:
    """The scale and the shifts that make the softmax of held-out totals most likely."""
    # Half-way between plain and balanced accuracy.
    weights = _document_weights(truth, 0.5)
    start = np.array([USUAL_SCALE, *np.zeros(truth.shape[1])])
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
