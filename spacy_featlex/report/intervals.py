"""Shares and differences in stars, each with its 95% interval."""

from math import sqrt
from typing import NamedTuple

from scipy.special import stdtrit

FEWEST_RATED = 5
# Even where every review has the same rating, the next one could have another.
_LEAST_VARIANCE = 0.25


class Share(NamedTuple):
    reviews: int
    value: float
    low: float
    high: float


def share(count: int, total: int) -> Share:
    """With Wilson's interval, which holds for small samples and for 0 of n."""
    from scipy.stats import binomtest

    return Share(count, count / total, *binomtest(count, total).proportion_ci(method="wilson"))


class Ratings(NamedTuple):
    """The number of ratings, their sum, and the sum of their squares."""

    size: int
    total: float
    squares: float

    @property
    def mean(self) -> float:
        return self.total / self.size

    @property
    def variance(self) -> float:
        return (self.squares - self.total * self.mean) / (self.size - 1)


class StarGap(NamedTuple):
    value: float
    margin: float
    rated: int

    @property
    def is_clear(self) -> bool:
        return abs(self.value) > self.margin


def star_gap(some: Ratings, every: Ratings) -> StarGap | None:
    """The mean of some reviews less that of the others. None if either are too few.

    A few reviews may agree by chance, so they are taken to vary at least as much as all do.
    """
    others = Ratings(every.size - some.size, every.total - some.total, every.squares - some.squares)
    fewer = min(some.size, others.size)
    if fewer < FEWEST_RATED:
        return None
    floor = max(every.variance, _LEAST_VARIANCE)
    error = sqrt(sum(max(side.variance, floor) / side.size for side in (some, others)))
    return StarGap(some.mean - others.mean, float(stdtrit(fewer - 1, 0.975)) * error, some.size)
