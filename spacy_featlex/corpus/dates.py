"""Finding the column with the reviews' dates, and reading it."""

import re
from array import array
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any

import numpy as np
from dateutil.parser import parser, parserinfo

from ..errors import FeatlexError, logger, quoted
from ..lang.table_words import listed, ranked
from ..records import Review
from ..text.memo import new_columns
from .columns import CARRIED, FILE, has_words, rank
from .tables.cells import cell_text, is_missing, keyword, parse_number

# A day is its ordinal. A cell has two: with the month first, and with the day first.
NO_DAY, _UNREADABLE = 0, -1
_YEARS = range(1990, 2100)
_ISO_DAY = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?!\d)")
_IN_FIGURES = re.compile(r"(\d\d?)([./-])\d\d?\2\d")
_LEAD = re.compile(rf"^\D* (?:{'|'.join(listed('before_dates'))}) ", re.I)
_MONTHS = ranked("months")
_SHORT_MONTH = re.compile(r"^([^\W\d]{3,4})-(\d\d)$")  # as a spreadsheet shows one: Mar-24
_SLIPS = 0.03
_LOOSELY_NAMED, _UNNAMED = 100, 200


class _Words(parserinfo):
    MONTHS: Any = [tuple(n for n, m in _MONTHS.items() if m == month) for month in range(12)]
    JUMP = [*parserinfo.JUMP, *listed("within_dates")]


_parse = parser(_Words()).parse


@lru_cache(maxsize=8192)
def read_day(cell: str, *, is_named: bool) -> tuple[int, int]:
    """Only in a column that `is_named` as dates may one be a bare number, or lack its century.

    >>> [str(date.fromordinal(day)) for day in read_day("03/04/2021", is_named=False)]
    ['2021-03-04', '2021-04-03']
    """
    if len(cell) < 12 and is_missing(cell):
        return NO_DAY, NO_DAY
    figures = _IN_FIGURES.match(cell)
    month_first = _day(cell, bool(figures and figures[2] == "."), is_named)
    return month_first, _day(cell, True, is_named) if figures else month_first


def _day(cell: str, is_day_first: bool, is_named: bool) -> int:
    try:
        if iso := _ISO_DAY.match(cell):
            day = date(*map(int, iso.groups()))
        elif (number := parse_number(cell)) is not None:
            day = _numbered_day(number) if is_named else date.min
        else:
            settings: Any = {"dayfirst": is_day_first, "ignoretz": True}
            day = _parse(
                _SHORT_MONTH.sub(r"\1 20\2", _LEAD.sub("", cell[:100])),
                datetime(1900, 1, 1),
                **settings,
            )
            # The parser would swap a day and a month that do not fit.
            figures = _IN_FIGURES.match(cell)
            is_swapped = figures and int(figures[1]) != (day.day if is_day_first else day.month)
            if is_swapped or not (is_named or str(day.year) in cell):
                return _UNREADABLE
    except (ValueError, OverflowError):
        return _UNREADABLE
    if day.year in _YEARS:
        return day.toordinal()
    return NO_DAY if day.year in (1, 1970) and is_named else _UNREADABLE  # Programs' "never".


def _numbered_day(number: float) -> date:
    """As 20210503, as a spreadsheet counts days, or in Unix time, in seconds or thousandths."""
    if 1e7 < number < 1e8:
        return date.fromisoformat(str(int(number)))
    if 0 < number < 1e5:
        return date(1899, 12, 30) + timedelta(number)
    return date(1970, 1, 1) + timedelta(seconds=number / 1000 if number > 1e11 else number)


def readings(pairs: np.ndarray) -> list[np.ndarray]:
    """A column's days: in no way if most cells are not dates, and in two if it could be either."""
    is_read = pairs > NO_DAY
    if not is_read.any() or 2 * is_read.any(axis=1).sum() < (pairs[:, 0] != NO_DAY).sum():
        return []
    # A stray cell in the other order is a slip. More of them show that orders are mixed.
    only = (is_read & ~is_read[:, ::-1]).sum(axis=0)
    ways = [only.argmax()] if only.min() < _SLIPS * only.max() else [0, 1]
    best = [pairs[:, way].clip(min=NO_DAY) for way in ways]
    return best[:1] if np.array_equal(best[0], best[-1]) else best


def _readings_by_file(pairs: np.ndarray, files: np.ndarray) -> list[np.ndarray]:
    """Files that do not agree on an order may each have a clear one of their own."""
    if len(ways := readings(pairs)) < 2:
        return ways
    days = np.zeros(len(pairs), int)
    for file in np.unique(files):
        if len(own := readings(pairs[files == file])) > 1:
            return ways
        days[files == file] = own[0] if own else NO_DAY
    return [days]


@lru_cache(maxsize=4096)
def date_rank(name: str) -> int | None:
    """How sure the name is for the review's date, lowest first. None if it is another date's."""
    if (listed_rank := rank("date", name)) is not None:
        return listed_rank
    if has_words(name, "not_date_words"):
        return None
    return _LOOSELY_NAMED if has_words(name, "date_words") else _UNNAMED


def is_named_as_dates(name: str) -> bool:
    return date_rank(name) not in (None, _UNNAMED)


class DateFinder:
    """Takes each review's columns. Files may differ in their column, and in how they write it."""

    def __init__(self, wish: str | None = None) -> None:
        self._wish, self._count = wish, 0
        self._columns: dict[str, array[int]] = {}  # each cell's review, file and two days
        self._files = new_columns()
        self._names: dict[str, None] = {}
        self._misses: dict[str, int] = {}

    def _rank(self, name: str) -> int | None:
        if self._wish is None:
            return date_rank(name)
        return 0 if keyword(self._wish) == keyword(name.removeprefix(CARRIED)) else None

    def add(self, review: Review) -> None:
        # What `extract` wrote is one file, but may name those that it read.
        file = self._files[review.source, cell_text(review.columns.get(FILE))[:200]]
        for name, cell in review.columns.items():
            if len(self._names) < 100:
                self._names[name] = None
            # Trying to read every cell of every other column would be slow.
            if (found := self._rank(name)) is not None and self._misses.get(name, 0) < 50:
                pair = read_day(cell_text(cell).strip(), is_named=found != _UNNAMED)
                self._columns.setdefault(name, array("i")).extend((self._count, file, *pair))
                if found == _UNNAMED and max(pair) != NO_DAY:
                    self._misses[name] = self._misses.get(name, 0) + (1 if max(pair) < 0 else -1)
        self._count += 1

    def check(self) -> None:
        if self._wish and not self._columns:
            raise FeatlexError(f"no date column {self._wish!r} among {quoted(self._names)}")

    def finish(self) -> tuple[np.ndarray, str | None]:
        """Each review's day, and why some have none, if the reason lies in their column."""
        self.check()
        days, is_taken, problem = np.zeros(self._count, int), np.zeros(self._count, bool), None
        for name in sorted(self._columns, key=lambda name: self._rank(name) or 0):
            cells = np.array(self._columns[name]).reshape(-1, 4)
            cells = cells[~is_taken[cells[:, 0]]]
            if len(ways := _readings_by_file(cells[:, 2:], cells[:, 1])) == 1:
                days[cells[:, 0]] = ways[0]
                unread = ((ways[0] == NO_DAY) & (cells[:, 2] != NO_DAY)).sum()
                logger.info(
                    f"Dates from {name!r}" + f", of which {unread:,} cannot be read" * bool(unread)
                )
            elif ways:
                problem = f"the dates in {name!r} could have the day or the month first"
            elif (self._rank(name) or 0) < _LOOSELY_NAMED and (cells[:, 2] < 0).any():
                problem = f"most cells in {name!r} cannot be read as dates"
            is_taken[cells[:, 0]] = bool(ways)
        if problem and self._wish:
            raise FeatlexError(f"{problem}: write them as 2024-03-31")
        return days, None if days.all() else problem
