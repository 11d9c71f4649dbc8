"""Ratings, however written and on whatever scale, as stars from 1 to 5."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ..errors import file_error, logger
from ..lang.table_words import any_of, listed, plain_words, ranked
from .columns import has_words
from .tables.cells import cell_text, is_missing, keyword, parse_number

_NUMBER = r"[-−]?\d{1,9}(?:[.,]\d{1,20})?"
_OUT_OF = "|".join(["/", *listed("out_of")])
_FRACTION = re.compile(rf"\D*?({_NUMBER})\s*(?:[^\W\d]+\s+)?(?:{_OUT_OF})\s*({_NUMBER})\D*")
_WORDED = re.compile(rf"\D{{0,20}}?({_NUMBER})\D{{0,20}}")
_SCALE_IN_NAME = re.compile(rf"(?:(?:{_OUT_OF}) ?|\b([01]) ?(?:-|–|to) ?)(\d{{1,3}})\b")
_TOPS = (5, 10, 20, 100)
_UNRATED = (0, -1)
_ENOUGH_FOR_A_FIVE = 30  # So many ratings from 0 to 4 count stars from 0. Fewer may just lack a 5.
# Below this share, ratings above a scale are more likely slips than signs of a larger one.
_STRAY_SHARE = 0.05


@dataclass(frozen=True)
class Scale:
    """Ratings run up to `top`: from `bottom` if that is set, else in proportion (8/10 is 4)."""

    top: float = 5
    bottom: float | None = None
    has_zero: bool = False  # If not, 0 or -1 stands for no rating.

    def __str__(self) -> str:
        return f"out of {self.top:g}" if self.bottom is None else f"{self.bottom:g} to {self.top:g}"

    def stars(self, cell: Any, source: object, line: int) -> float | None:
        value, top = _parse(cell_text(cell))
        may_be_zero = top != 5 if top else self.has_zero
        if value is None or (value in _UNRATED and not may_be_zero):
            return None
        if value > (top or self.top) or value < (self.bottom or 0):
            raise file_error(source, line, f"the rating {cell!r} is not on the scale ({self})")
        if top or self.bottom is None:
            return max(1.0, 5 * value / (top or self.top))
        return 1 + 4 * (value - self.bottom) / (self.top - self.bottom)


def is_rating(cell: str) -> bool:
    return _parse(cell)[0] is not None or is_missing(cell)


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
        filled = sum(map(text.count, "★⭐*"))
        return filled, filled + text.count("☆") if "☆" in text else None
    words = any_of("star_words").sub("", plain_words(text)).strip()
    if words in listed("yes") + listed("no") or text in ("👍", "👎"):
        return words in listed("yes") or text == "👍", 1
    if words in ranked("satisfaction"):
        return ranked("satisfaction")[words] + 1, 5
    return listed("numbers").index(words) + 1 if words in listed("numbers") else None, None


def find_scale(cells: Iterable[tuple[int, Any]], column: str, source: object) -> Scale | None:
    """The scale of a whole column of `(line, cell)`, or None if these are not ratings."""
    counts: Counter[float] = Counter()
    lines: dict[float, int] = {}
    unread, example = 0, ""
    for line, cell in cells:
        value, top = _parse(text := cell_text(cell))
        if value is None and not is_missing(text):
            unread, example = unread + 1, example or f"{text[:40]!r} on line {line}"
        elif value is not None and not top:
            value = max(-101.0, min(round(value, 2), 101.0))  # Keeps the counts small.
            counts[value] += 1
            lines.setdefault(value, line)
    if unread:
        logger.warning(f"{source}: {unread} cells of {column!r} are no rating, such as {example}")
    stated = _SCALE_IN_NAME.search(column.lower().replace("_", " "))
    if stated and (top := int(stated[2])):
        return Scale(top, has_zero=stated[1] == "0" or (top > 5 and not stated[1]))
    if has_words(column, "net_promoter_words") and max(counts, default=0) <= 10:
        return Scale(10, has_zero=True)
    return _scale_of(counts, lines, column, source) if counts else Scale()


def _scale_of(
    counts: Counter, lines: dict[float, int], column: str, source: object
) -> Scale | None:
    if min(counts) == -1 and 2 < max(counts) <= 5:
        counts[0] += counts.pop(-1)
    low, high = min(counts), max(counts)
    for top in _TOPS:
        strays = [value for value in counts if not 0 <= value <= top]
        if not strays:
            break
        if sum(counts[value] for value in strays) < _STRAY_SHARE * counts.total():
            problem = f"this rating is off the scale of the others in {column!r} (out of {top})"
            raise file_error(source, min(lines[value] for value in strays), problem)
    if max(high, -low) > _TOPS[-1]:
        logger.warning(f"{source}: {column!r} goes past {_TOPS[-1]}, so it is not read as a rating")
        return None
    if low < 0:
        return Scale(max(high, -low), -max(high, -low), True)
    if has_words(column, "verdict_words") and high <= 1:
        return Scale(1, 0, True)
    if (low < 1 and high <= 1) or ((low, high) == (0, 4) and counts.total() >= _ENOUGH_FOR_A_FIVE):
        return Scale(max(high, 1), 0, True)
    if high > 10 and set(counts) <= {0, 10, 20, 30, 40, 50}:  # Tripadvisor's bubbles.
        return Scale(50)
    return Scale(top, has_zero=top > 5)
