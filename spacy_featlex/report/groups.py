"""The groups that `--by` compares: a column's values or, if they are dates, their months."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from dateutil.parser import parse as parse_date

from ..corpus.columns import CARRIED
from ..corpus.tables.cells import identifier, keyword, parse_number
from ..errors import FeatlexError, quoted

_MOST_GROUPS, _MOST_PERIODS = 12, 24


class Groups(NamedTuple):
    """`of` gives the group of each cell, and `sizes` the groups to show, in order."""

    of: dict[str, str]
    sizes: dict[str, int]
    left_out: int


class GroupColumn:
    """Reads one column from each review, however its name is capitalised."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._seen: dict[str, None] = {}
        self._is_found = False

    def cell(self, columns: Mapping[str, Any]) -> str | None:
        if not self._is_found:
            self._seen |= dict.fromkeys(columns)
        # `extract` renames a column whose name it uses itself.
        for wanted in (keyword(self.name), CARRIED + keyword(self.name)):
            for name, cell in columns.items():
                if keyword(name) == wanted:
                    self._is_found = True
                    return identifier(cell)
        return None

    def check(self) -> None:
        if not self._is_found:
            raise FeatlexError(f"no column {self.name!r} to compare by, among {quoted(self._seen)}")


def choose_groups(cells: Mapping[str, int]) -> Groups:
    """From the number of reviews with each cell: the latest periods, or the largest groups."""
    periods = _periods(cells)
    group_of = periods or {cell: cell for cell in cells}
    sizes: Counter[str] = Counter()
    for cell, count in cells.items():
        sizes[group_of[cell]] += count
    if periods:
        shown = sorted(sizes)[-_MOST_PERIODS:]
    else:
        shown = sorted(sizes, key=lambda name: (-sizes[name], name))[:_MOST_GROUPS]
        if all(parse_number(name) is not None for name in shown):
            shown.sort(key=lambda name: parse_number(name) or 0)
    return Groups(group_of, {name: sizes[name] for name in shown}, len(sizes) - len(shown))


def _periods(cells: Collection[str]) -> dict[str, str] | None:
    """Months, or years if months are too many. None unless all the cells read one way as dates."""
    readings = []
    for is_day_first in False, True:
        with suppress(ValueError, OverflowError):
            readings.append({cell: _month(cell, is_day_first) for cell in cells})
    if not readings or readings[0] != readings[-1]:
        return None
    length = len("YYYY" if len(set(readings[0].values())) > _MOST_PERIODS else "YYYY-MM")
    return {cell: month[:length] for cell, month in readings[0].items()}


def _month(cell: str, is_day_first: bool) -> str:
    lead = re.match(r"(\d\d?)([./-])\d", cell)
    is_day_first = bool(lead and (is_day_first or lead[2] == "."))
    date = parse_date(cell, dayfirst=is_day_first, ignoretz=True)
    # The parser would swap a day and a month that do not fit, and read a date in any number.
    is_swapped = lead and int(lead[1]) != (date.day if is_day_first else date.month)
    if is_swapped or str(date.year) not in cell or parse_number(cell) is not None:
        raise ValueError(cell)
    return f"{date:%Y-%m}"
