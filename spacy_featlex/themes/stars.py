"""How far ratings fall with each theme, and how sure that is."""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import stdtrit

FEWEST_RATED = 5
# Even where every review has the same rating, the next one could have another.
_LEAST_VARIANCE = 0.25
_BASE_WEIGHT = 0.25  # in stars, so that a common theme with no clear effect still counts


class StarGap(NamedTuple):
    """With the margin of its 95% interval."""

    value: float
    margin: float

    @property
    def is_clear(self) -> bool:
        return abs(self.value) > self.margin


def star_gaps(members: sparse.csc_array, ratings: np.ndarray) -> list[StarGap | None]:
    """Each column's effect on the rating with the others held equal, by least squares.

    A few reviews may agree by chance, so they are taken to vary as much as all do. A column with
    too few rated reviews on either side has None.

    >>> both, one = [[1, 1]] * 20, [[1, 0]] * 20
    >>> members = sparse.csc_array([*both, *one, *[[0, 0]] * 20])
    >>> [round(gap.value, 1) for gap in star_gaps(members, np.repeat([1.0, 2, 5], 20))]
    [-3.0, -1.0]
    """
    is_rated = ~np.isnan(ratings)
    rated, stars = members[is_rated].astype(float), ratings[is_rated].astype(float)
    sizes = rated.sum(axis=0)
    fewer = np.minimum(sizes, len(stars) - sizes)
    gaps: list[StarGap | None] = [None] * members.shape[1]
    if len(kept := np.flatnonzero(fewer >= FEWEST_RATED)):
        rated, sizes = rated[:, kept], sizes[kept]
        products = (rated.T @ rated).toarray() - np.outer(sizes, sizes) / len(stars)
        # Themes that always come together cannot be told apart, and get a vast margin.
        inverse = np.linalg.inv(products + 1e-6 * np.eye(len(kept)))
        values = inverse @ (rated.T @ (stars - stars.mean()))
        errors = np.sqrt(max(stars.var(ddof=1), _LEAST_VARIANCE) * inverse.diagonal())
        # Rounded once, so that the page and the tables show the same.
        values, margins = values.round(2) + 0, (stdtrit(fewer[kept] - 1, 0.975) * errors).round(2)
        for n, value, margin in zip(kept, values.tolist(), margins.tolist(), strict=True):
            gaps[n] = StarGap(value, margin)
    return gaps


def review_weight(gap: StarGap | None, sign: int) -> float:
    """What each of a theme's reviews adds to its rank: the least that it surely moves the stars."""
    return _BASE_WEIGHT + (max(sign * gap.value - gap.margin, 0) if gap else 0)
