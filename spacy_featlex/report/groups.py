"""The groups that `--by` compares: a column's values or, if they are dates, their months."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from ..corpus.cells import identifier, keyword, parse_number
from ..errors import FeatlexError

_MOST_GROUPS, _MOST_PERIODS = 12, 24
_TIME_OF_DAY = re.compile(r"[T ]\d{1,2}:\d\d.*")
_DATE_FORMATS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y-%m", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y"),
    *("%B %d, %Y", "%b %d, %Y", "%d %B %Y", "%d %b %Y", "%B %Y", "%b %Y"),
)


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
        for wanted in (keyword(self.name), f"input_{keyword(self.name)}"):
            for name, cell in columns.items():
                if keyword(name) == wanted:
                    self._is_found = True
                    return identifier(cell)
        return None

    def check(self) -> None:
        if not self._is_found:
            others = ", ".join(repr(name[:60]) for name in list(self._seen)[:30]) or "none"
            raise FeatlexError(f"no column {self.name!r} to compare by. The others are: {others}")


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
    days = {cell: _TIME_OF_DAY.sub("", cell) for cell in cells}
    readings = []
    for form in _DATE_FORMATS:
        try:
            months = {day: f"{datetime.strptime(day, form):%Y-%m}" for day in set(days.values())}
        except ValueError:
            continue
        if months not in readings:
            readings.append(months)
    if len(readings) != 1:
        return None
    months = readings[0]
    length = len("YYYY" if len(set(months.values())) > _MOST_PERIODS else "YYYY-MM")
    return {cell: months[day][:length] for cell, day in days.items()}
