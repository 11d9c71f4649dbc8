"""Grouping points. Each starts under its most telling term, and groups that mean the same merge."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from .points import Point
from .space import Vectors, centre_of, centred, nearest, term_matrix

LEAST_COSINE = 0.35  # of a point with its theme
ALIKE = 0.76  # the likeness from which two groups say the same
_BY_TERMS, _BY_FEATURE = 0.25, 0.12
FEWEST_REVIEWS, _SMALLEST_SHARE, _MOST_SEEDS, _ROUNDS = 3, 0.001, 2000, 2
# A term in more of the points than this, such as "room", names a topic and no one point about it.
_COMMON_SHARE, _COMMON_USES = 0.05, 30
_DOUBT = 5  # A term with this many uses has a quarter of its weight.


def term_weights(
    points: Sequence[Point], meanings: np.ndarray, terms: Sequence[str]
) -> dict[str, float]:
    """A term tells much if its uses mean the same, as those of "crash" do and of "try" do not.

    With no meanings, it tells much if it is mostly a target or an opinion word, and not everywhere.
    """
    uses = term_matrix([point.terms for point in points], {t: n for n, t in enumerate(terms)})
    counts = (uses > 0).sum(axis=0).clip(min=1)
    if meanings.shape[1]:
        sums = (uses > 0).T @ centred(meanings, centre_of(meanings))
        telling = (np.square(sums).sum(axis=1) - counts) / (counts * (counts - 1)).clip(min=1)
    else:
        telling = (uses.sum(axis=0) / counts) ** 4 * np.log1p(len(points) / counts) / 10
    telling *= np.minimum(1, (_COMMON_SHARE * len(points) + _COMMON_USES) / counts)
    weights = (telling.clip(min=0) * (counts / (counts + _DOUBT)) ** 2).round(4)
    return {term: weight for term, weight in zip(terms, weights.tolist(), strict=True) if weight}


def group(vectors: Vectors, reviews: np.ndarray, features: np.ndarray, most: int) -> np.ndarray:
    """Each point's theme from 0, the largest first, or -1, given its review and its feature."""
    fewest = max(FEWEST_REVIEWS, _SMALLEST_SHARE * len(set(reviews.tolist())))
    if not vectors.terms.nnz:
        return np.full(len(reviews), -1)
    keys = np.where(np.diff(vectors.terms.indptr), np.ravel(vectors.terms.argmax(axis=1)), -1)
    labels = _merged(vectors, features, _largest(keys, reviews, 2, _MOST_SEEDS))
    for left in reversed(range(_ROUNDS)):
        labels = _largest(labels, reviews, fewest, most * (1 + left))
        labels = nearest(vectors, vectors.centres(labels), LEAST_COSINE)
        labels = _merged(vectors, features, _largest(labels, reviews, fewest, 2 * most))
    return _largest(labels, reviews, fewest, most)


def _largest(labels: np.ndarray, reviews: np.ndarray, fewest: float, most: int) -> np.ndarray:
    """Numbered again by their reviews, less the groups that are too small."""
    pairs = sorted(set(zip(labels.tolist(), reviews.tolist(), strict=True)))
    sizes = Counter(label for label, _ in pairs if label >= 0)
    kept = [label for label, size in sizes.most_common(most) if size >= fewest]
    numbers = np.full(labels.max(initial=0) + 2, -1)
    numbers[kept] = range(len(kept))
    return numbers[labels]


def _merged(vectors: Vectors, features: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """By average linkage. Groups that are filed under one feature merge more readily."""
    from scipy.cluster.hierarchy import fcluster, linkage

    centres = vectors.centres(labels)
    if (size := len(centres.meanings)) < 2:
        return labels
    filed = np.zeros((size + 1, features.max() + 1))
    np.add.at(filed, (labels, features), 1)
    filed = filed[:-1] / np.linalg.norm(filed[:-1], axis=1, keepdims=True)
    # The centre of a few points lies off the true one, which makes small groups look less alike.
    sizes = np.bincount(labels[labels >= 0])
    sureness = np.sqrt(sizes / (sizes + 1))
    alike = likeness(centres, centres) / np.outer(sureness, sureness)
    alike += _BY_FEATURE * filed @ filed.T
    tree = linkage((2 - alike[np.triu_indices(size, 1)]).clip(min=0), "average")
    return np.append(fcluster(tree, 2 - ALIKE, "distance") - 1, -1)[labels]


def likeness(some: Vectors, others: Vectors) -> np.ndarray:
    """Between groups. Their meanings count most, if they have any, since synonyms share no term."""

    def parts(vectors: Vectors) -> tuple[Vectors, Vectors]:
        meanings, terms = vectors
        return Vectors(meanings, terms[:, :0]).unit(), Vectors(meanings[:, :0], terms).unit()

    meanings, terms = (a.cosines(b) for a, b in zip(parts(some), parts(others), strict=True))
    return meanings + _BY_TERMS * terms if some.meanings.shape[1] else (1 + _BY_TERMS) * terms
