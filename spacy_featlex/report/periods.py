"""The periods that trends and changes are counted in: months, or weeks if the span is short."""

from datetime import date
from typing import NamedTuple

import numpy as np

_LONGEST_IN_WEEKS = 125  # days
_STRAYS = 0.01
_EPOCH = date(1970, 1, 1).toordinal()


class Periods(NamedTuple):
    """`of` has each review's period, or -1. A week is named by its Monday."""

    names: list[str]
    of: np.ndarray
    unit: str = "month"
    has_days: bool = False  # Else the dates name only their months.


def periods_of(days: np.ndarray, unit: str | None = None) -> Periods:
    """From each review's day as an ordinal, or 0. Periods with no review are listed too.

    >>> periods_of(np.array([date(2024, 1, 31).toordinal(), date(2024, 2, 6).toordinal()])).names
    ['2024-01-29', '2024-02-05']
    """
    places = np.full(len(days), -1)
    if not len(known := days[days > 0]):
        return Periods([], places)
    dates = (known - _EPOCH).astype("datetime64[D]")
    has_days = bool((dates != dates.astype("datetime64[M]")).any())
    # One mistyped year should not turn weeks into twenty years of months.
    first, last = np.quantile(known, [_STRAYS, 1 - _STRAYS], method="nearest")
    unit = unit or ("week" if has_days and last - first <= _LONGEST_IN_WEEKS else "month")
    if unit == "week":
        days = days * (abs(days - days.clip(first, last)) <= _LONGEST_IN_WEEKS)
        known = days[days > 0]
        starts, step = (known - _EPOCH - (known - 1) % 7).astype("datetime64[D]"), 7
    else:
        starts, step = dates.astype(f"datetime64[{unit[0].upper()}]"), 1
    places[days > 0] = (starts - starts.min()).astype(int) // step
    names = np.arange(starts.min(), starts.max() + 1, step).astype(str).tolist()
    return Periods(names, places, unit, has_days)
