"""Fitting the scorers: a logistic regression for each decision."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
from scipy import sparse

from ...text.memo import new_columns
from .examples import Examples
from .feature_choice import EMBEDDED
from .scorers import CHOICES, RANKINGS, UNIT, Clue, Clues, Embedder, Scorers, Weights

# scikit-learn's C for each decision.
_FREEDOM = {"anchor": 0.5, "also": 0.5, "implicit": 0.5, "tone": 0.3, "feature": 1.5}
_FREEDOM |= {"words": 0.3, "target": 0.07, "target_edges": 0.3}
# By a clue's first character: "!" is trusted, "~" is only nearby, and "=" is part of a vector.
_CHOICE_SCALES, _FEATURE_SCALES = {"!": 2.0}, {"!": 1.5, "~": 0.4, "=": 1.5}
_SMALLEST_WEIGHT = 0.02


def fit_scorers(examples: Examples) -> Scorers:
    """The scorers, or empty ones where the annotations show too little to learn from."""
    choices = {name: _fit_choice(name, examples) for name in CHOICES}
    choices |= {name: _fit_ranking(name, examples) for name in RANKINGS}
    if not (choices["anchor"] and choices["target"]):
        return Scorers()
    return Scorers(choices, *_fit_features(examples), examples.vectors)


def _matrix(
    rows: Sequence[Clues], scales: dict[str, float], examples: Examples
) -> tuple[Any, Clues, np.ndarray]:
    """Clues as columns. A larger scale means a weaker penalty, and a private clue has none."""
    index = new_columns()
    columns = np.array([index[clue] for row in rows for clue in row], np.int32)
    scale = np.array([scales.get(clue[0][0], 1.0) * examples.is_public(clue) for clue in index])
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    matrix = sparse.csr_matrix((scale[columns], columns, starts))
    matrix.sum_duplicates()
    return matrix, list(index), scale


def _coefficients(name: str, matrix: Any, answers: Any, **options: Any) -> np.ndarray:
    from sklearn.linear_model import LogisticRegression

    settings = {"solver": "liblinear", "fit_intercept": False, "random_state": 0, **options}
    return LogisticRegression(C=_FREEDOM[name], **settings).fit(matrix, answers).coef_[0]


def _weights(clues: Clues, values: np.ndarray) -> Weights:
    pairs = zip(clues, values.tolist(), strict=True)
    return {clue: round(value * UNIT) for clue, value in pairs if abs(value) >= _SMALLEST_WEIGHT}


def _fit_choice(name: str, examples: Examples) -> Weights:
    answers = [answer for _, answer in examples.choices[name]]
    if len(set(answers)) < 2:
        return {}
    rows = [row for row, _ in examples.choices[name]]
    matrix, clues, scale = _matrix(rows, _CHOICE_SCALES, examples)
    return _weights(clues, _coefficients(name, matrix, answers) * scale)


def _fit_ranking(name: str, examples: Examples) -> Weights:
    """Learn from the difference between each right option and each wrong one beside it."""
    rows: list[Clues] = []
    pairs: list[tuple[int, int]] = []
    for group in examples.rankings[name]:
        numbered = list(enumerate((is_right for _, is_right in group), len(rows)))
        pairs += product(
            [i for i, right in numbered if right], [i for i, right in numbered if not right]
        )
        rows += [row for row, _ in group]
    if not pairs:
        return {}
    matrix, clues, scale = _matrix(rows, _CHOICE_SCALES, examples)
    better, worse = np.array(pairs).T
    gaps, answers = matrix[better] - matrix[worse], np.repeat([True, False], len(pairs))
    return _weights(clues, _coefficients(name, sparse.vstack([gaps, -gaps]), answers) * scale)


def _fit_features(examples: Examples) -> tuple[list[str], dict[Clue, list[int]]]:
    """One model for the whole label and, for ENTITY#ATTRIBUTE, one for each half. They add."""
    rows, embedded, labels = zip(*examples.features, strict=True)
    features = sorted(set(labels))
    matrix, clues, scale = _matrix(rows, _FEATURE_SCALES, examples)
    if examples.vectors:
        dense = np.array(list(map(Embedder(examples.vectors), embedded))) * _FEATURE_SCALES["="]
        matrix = sparse.hstack([matrix, sparse.csr_array(dense)], format="csr")
        clues += product(["="], EMBEDDED, range(dense.shape[1] // len(EMBEDDED)))
        scale = np.concatenate([scale, np.full(dense.shape[1], _FEATURE_SCALES["="])])
    halves = {label: label.replace("#", " ").split(" ", 1) for label in features}
    views = [{label: label for label in features}]
    if all(len(parts) == 2 for parts in halves.values()):
        views += [{label: parts[half] for label, parts in halves.items()} for half in (0, 1)]
    total = np.zeros((len(clues), len(features)))
    for view in (view for view in views if len(set(view.values())) > 1):
        answers = np.array([view[label] for label in labels])
        options = {"dual": True, "max_iter": 1000, "tol": 0.01}
        fitted = {
            c: _coefficients("feature", matrix, answers == c, **options) for c in set(answers)
        }
        total += np.array([fitted[view[label]] for label in features]).T * scale[:, None]
    # Only differences between features decide, so take out what they share.
    total -= np.median(total, axis=1, keepdims=True)
    weights = {}
    for clue, row in zip(clues, total, strict=True):
        if len(kept := np.flatnonzero(abs(row) >= (0 if clue[0] == "=" else 5 * _SMALLEST_WEIGHT))):
            pairs = np.column_stack([kept, np.rint(row[kept] * UNIT)])
            weights[clue] = pairs.astype(int).ravel().tolist()
    return features, weights
