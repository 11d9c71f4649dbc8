"""Ratings, however written and on whatever scale, as stars from 1 to 5."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import Any

from ..errors import file_error, logger
from .cells import cell_text, is_missing, keyword, parse_number

_NUMBER = r"[-−]?\d{1,9}(?:[.,]\d{1,20})?"
_OUT_OF = r"(?:/|out of|of|von|sur|de|su|van|av)"
_FRACTION = re.compile(rf"\D*?({_NUMBER})\s*(?:[^\W\d]+\s+)?{_OUT_OF}\s*({_NUMBER})\D*")
_WORDED = re.compile(rf"\D*?({_NUMBER})\D*")
_SCALE_IN_NAME = re.compile(r"(?:/|out.of.|\b[01] ?(?:-|–|to) ?)\s*(\d{1,3})\b")
_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_TOPS = (5, 10, 20, 100)
# Below this share, ratings above a scale are more likely slips than signs of a larger one.
_STRAY_SHARE = 0.05


@dataclass(frozen=True)
class Scale:
    """Ratings run up to `top`: from `bottom` if that is set, else in proportion (8/10 is 4)."""

    top: float = 5
    bottom: float | None = None

    def __str__(self) -> str:
        return f"out of {self.top:g}" if self.bottom is None else f"{self.bottom:g} to {self.top:g}"

    def stars(self, cell: Any) -> float | None:
        value, top = _parse(cell_text(cell))
        if value is None:
            return None
        if value > (top or self.top) or value < (self.bottom or 0):
            raise ValueError(f"the rating {cell!r} is not on the scale ({self})")
        if top or self.bottom is None:
            return max(1.0, 5 * value / (top or self.top))
        return 1 + 4 * (value - self.bottom) / (self.top - self.bottom)


@lru_cache(maxsize=1024)
def _parse(cell: str) -> tuple[float | None, float | None]:
    """The value, and the top of the scale if the cell states it."""
    if (number := parse_number(cell)) is not None:
        return number, None
    text = keyword(cell[:100])
    if text.startswith("#"):  # A spreadsheet's error, such as #DIV/0!
        return None, None
    if match := _FRACTION.fullmatch(text):
        value, top = parse_number(match[1]), parse_number(match[2])
        return (value, top) if top and top > 0 else (None, None)
    if match := _WORDED.fullmatch(text):
        return parse_number(match[1]), 100 if "%" in text else None
    if text and not text.strip("★☆⭐* \ufe0f"):
        return sum(map(text.count, "★⭐*")), text.count("★") + text.count(
            "☆"
        ) if "☆" in text else None
    return _WORDS.get(text.removesuffix("s").removesuffix("star").strip(" _-")), None


def _tallied(cells: Iterable[tuple[int, Any]]) -> Iterator[tuple[int, str, int]]:
    """Each spelling with its first line and its count, a stretch of the column at a time."""
    texts = ((line, cell_text(cell)[:100]) for line, cell in cells)
    while stretch := list(islice(texts, 10_000)):
        first_lines = {text: line for line, text in reversed(stretch)}
        for text, times in Counter(map(itemgetter(1), stretch)).items():
            yield first_lines[text], text, times


def find_scale(cells: Iterable[tuple[int, Any]], column: str, source: object) -> Scale | None:
    """The scale of a whole column of `(line, cell)`, or None if these are not ratings."""
    counts: Counter[float] = Counter()
    lines: dict[float, int] = {}
    unread, example = 0, ""
    for line, cell, times in _tallied(cells):
        value, top = _parse(cell)
        if value is None and not is_missing(cell):
            unread, example = unread + times, example or f"{cell[:40]!r} on line {line}"
        elif value is not None and not top:
            value = max(-101.0, min(round(value, 2), 101.0))  # Keeps the counts small.
            counts[value] += times
            lines.setdefault(value, line)
    if unread:
        logger.warning(f"{source}: {unread} cells of {column!r} are no rating, such as {example}")
    if (stated := _SCALE_IN_NAME.search(column.lower())) and int(stated[1]):
        return Scale(int(stated[1]))
    if not counts:
        return Scale()
    low, high = min(counts), max(counts)
    for size in _TOPS:
        strays = [value for value in counts if not 0 <= value <= size]
        if strays and sum(counts[value] for value in strays) < _STRAY_SHARE * counts.total():
            problem = f"this rating is off the scale of the others in {column!r} (out of {size})"
            raise file_error(source, min(lines[value] for value in strays), problem)
        if not strays:
            break
    if max(high, -low) > _TOPS[-1]:
        logger.warning(f"{source}: {column!r} goes past {_TOPS[-1]}, so it is not read as a rating")
        return None
    if low < 0:
        return Scale(max(high, -low), -max(high, -low))
    if (low < 1 and high <= 1) or (low, high) == (0, 4):  # A share, or stars counted from 0.
        return Scale(max(high, 1), 0)
    if high > 10 and set(counts) <= {10, 20, 30, 40, 50}:  # Tripadvisor's bubbles.
        return Scale(50)
    return Scale(size)
