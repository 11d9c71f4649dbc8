"""Reading a person's corrections to a lexicon."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import FeatlexError
from ..lexicon.features import feature_name
from ..lexicon.lexicon import ACROSS
from .cells import parse_number
from .tables import read_table

_NAMED = {"positive": 1, "pos": 1, "+": 1, "negative": -1, "neg": -1, "-": -1, "neutral": 0}


class Correction(NamedTuple):
    """An empty feature means every feature. An orientation of 0 marks a word as no opinion."""

    term: str
    feature: str
    orientation: float
    origin: str = "corrections"


def read_corrections(path: str | Path) -> list[Correction]:
    """Read a table of `term`, `orientation` and maybe `feature`. Blank orientations are skipped."""
    rows = read_table(path, required=("term", "orientation"))
    return [found for line, row in rows for found in _correction(row, f"{path}:{line}")]


def as_corrections(items: Iterable[Any]) -> list[Correction]:
    """Accept Corrections, and dicts with the table's columns."""
    return [
        found
        for item in items
        for found in ([item] if isinstance(item, Correction) else _correction(item, "corrections"))
    ]


def _correction(row: Mapping[str, Any], origin: str) -> Iterator[Correction]:
    cell = "" if row["orientation"] is None else str(row["orientation"]).strip().lower()
    if not cell:
        return
    value = _NAMED.get(cell, parse_number(cell))
    if value is None or abs(value) > 1:
        expected = "a number from -1 to 1, positive, negative or neutral"
        raise FeatlexError(f"{origin}: the orientation {cell!r} is not {expected}")
    if not row["term"].strip():
        raise FeatlexError(f"{origin}: this orientation has no term")
    feature = feature_name(row.get("feature") or "")
    yield Correction(row["term"], "" if feature == ACROSS else feature, float(value), origin)
