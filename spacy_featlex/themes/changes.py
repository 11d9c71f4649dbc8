"""Where a theme is commoner than chance allows: in a period, or in a group."""

from typing import NamedTuple

import numpy as np

_FALSE_SHARE, _FEWEST_REVIEWS, _LEAST_RATIO = 0.05, 3, 1.5
_EARLIER_PERIODS, _FEWEST_EARLIER = 12, 100


class Excess(NamedTuple):
    """`reviews` of those at a `place` have the `theme`, where others suggest `expected`."""

    theme: int
    place: int
    reviews: int
    expected: float

    @property
    def surprise(self) -> float:
        return self.reviews * np.log(self.reviews / (self.expected + 0.5)) - self.extra

    @property
    def extra(self) -> float:
        return self.reviews - self.expected


def rises(counts: np.ndarray, sizes: np.ndarray) -> list[Excess]:
    """Each period against those before it. `counts` has a row for each theme.

    >>> rises(np.array([[1, 2, 1, 30], [10, 20, 10, 30]]), np.array([100, 200, 100, 300]))
    [Excess(theme=0, place=3, reviews=30, expected=3.0)]
    """
    ends = np.arange(len(sizes))
    sums, totals = np.pad(counts.cumsum(axis=1), [(0, 0), (1, 0)]), np.append(0, sizes.cumsum())
    # After a quiet time, the comparison reaches back until it has enough reviews.
    enough = np.searchsorted(totals, totals[ends] - _FEWEST_EARLIER, side="right") - 1
    starts = np.minimum(ends - _EARLIER_PERIODS, enough).clip(min=0)
    return _excesses(counts, sizes, sums[:, ends] - sums[:, starts], totals[ends] - totals[starts])


def contrasts(counts: np.ndarray, sizes: np.ndarray) -> list[Excess]:
    """Each group against all the others together."""
    return _excesses(counts, sizes, counts.sum(axis=1)[:, None] - counts, sizes.sum() - sizes)


def _excesses(
    counts: np.ndarray, sizes: np.ndarray, other_counts: np.ndarray, other_sizes: np.ndarray
) -> list[Excess]:
    """By Fisher's exact test, held to a share of false finds (Benjamini and Hochberg 1995)."""
    from scipy.stats import false_discovery_control, hypergeom

    expected = sizes * other_counts / other_sizes.clip(min=1)
    is_tested = np.broadcast_to((sizes > 0) & (other_sizes > 0), counts.shape)
    is_large = is_tested & (counts >= np.maximum(_FEWEST_REVIEWS, _LEAST_RATIO * expected))
    if not is_large.any():
        return []
    places, chances = is_large.nonzero()[1], np.ones(counts.shape)
    own, both = counts[is_large], (counts + other_counts)[is_large]
    chances[is_large] = hypergeom.sf(own - 1, (sizes + other_sizes)[places], both, sizes[places])
    chances[is_tested] = false_discovery_control(chances[is_tested].clip(0, 1))
    found = np.argwhere(chances <= _FALSE_SHARE).tolist()
    return [Excess(t, p, int(counts[t, p]), float(expected[t, p])) for t, p in found]
