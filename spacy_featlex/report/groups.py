"""The groups that `--by` compares: a column's values or, if they are dates, their months."""

import re
from array import array
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from ..corpus.columns import CARRIED
from ..corpus.dates import NO_DAY, is_named_as_dates, read_day, readings
from ..corpus.tables.cells import identifier, keyword
from ..errors import FeatlexError, quoted
from ..lang.table_words import ranked
from ..records import Review
from ..storage.jsonl import encodable
from ..text.memo import new_columns
from .periods import periods_of

MOST_GROUPS, _MOST_MONTHS = 10_000, 24
# A misspelt column should not come to light only after an hour of extraction.
_EXPECTED_BY = 1000


class Groups(NamedTuple):
    """`of` has each review's group, or -1."""

    names: list[str]
    of: np.ndarray


def natural(name: str) -> list[Any]:
    """A key that sorts the numbers in a name by their size.

    >>> sorted(["4.10", "v2", "4.9", "V10"], key=natural)
    ['4.9', '4.10', 'v2', 'V10']
    """
    parts = re.split(r"([0-9]{1,30})", keyword(name))
    return [int(part) if n % 2 else part for n, part in enumerate(parts)]


class GroupColumn:
    """Reads one column from each review, however its name is capitalised."""

    def __init__(self, name: str) -> None:
        self.name, self._is_dates = name, is_named_as_dates(name)
        self._seen: dict[str, None] = {}
        self._is_found, self._undated = False, 0
        self._numbers, self._cells, self._days = new_columns(), array("i"), array("i")

    def add(self, review: Review) -> None:
        if (cell := self._cell(review.columns)) and cell not in self._numbers:
            self._days.extend(pair := read_day(cell, is_named=self._is_dates))
            self._undated += max(pair) <= NO_DAY
            if self._undated > MOST_GROUPS:
                raise FeatlexError(
                    f"the column {self.name!r} has over {MOST_GROUPS:,} values: too many to compare"
                )
        self._cells.append(self._numbers[cell] if cell else -1)
        if len(self._cells) == _EXPECTED_BY:
            self.check()

    def _cell(self, columns: Mapping[str, Any]) -> str | None:
        if not self._is_found:
            self._seen |= dict.fromkeys(columns)
        # `extract` renames a column whose name it uses itself.
        for wanted in (keyword(self.name), CARRIED + keyword(self.name)):
            for name, cell in columns.items():
                if keyword(name) == wanted:
                    self._is_found = True
                    return encodable(identifier(cell) or "")
        return None

    def check(self) -> None:
        if not self._is_found:
            raise FeatlexError(f"no column {self.name!r} to compare by, among {quoted(self._seen)}")

    def finish(self) -> Groups:
        self.check()
        if not self._numbers:
            raise FeatlexError(f"the column {self.name!r} is empty, so there is nothing to compare")
        cells = np.array(self._cells)
        labels = self._periods() or self._spellings(np.bincount(cells[cells >= 0]))
        names = sorted(set(filter(None, labels)), key=lambda name: (natural(name), name))
        if (months := ranked("months")).keys() >= set(map(keyword, names)):
            names.sort(key=lambda name: months[keyword(name)])
        numbers = {name: number for number, name in enumerate(names)}
        return Groups(names, np.array([*(numbers.get(label, -1) for label in labels), -1])[cells])

    def _periods(self) -> list[str] | None:
        """Months, or years if months are too many. None unless the cells read one way as dates."""
        ways = readings(np.array(self._days).reshape(-1, 2))
        if len(ways) != 1 or not (self._is_dates or ways[0].all()):
            return None
        if len(set((periods := periods_of(ways[0], "month")).of)) > _MOST_MONTHS:
            periods = periods_of(ways[0], "year")
        return [periods.names[n] if n >= 0 else "" for n in periods.of]

    def _spellings(self, counts: np.ndarray) -> list[str]:
        """Each cell as most reviews spell it, so that "Hyatt" and "hyatt" are one."""
        commonest: dict[str, str] = {}
        for cell, _ in Counter(dict(zip(self._numbers, counts, strict=True))).most_common():
            commonest.setdefault(keyword(cell), cell)
        return [commonest[keyword(cell)] for cell in self._numbers]
