"""A person's corrections to a lexicon."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..corpus.annotations.objects import split_parts
from ..corpus.tables.cells import cell_text, parse_number
from ..corpus.tables.reading import read_table, say_read
from ..errors import FeatlexError, quoted
from ..lang.table_words import listed, synonyms
from ..records import SIGNS
from .features import feature_name
from .lexicon import ACROSS

# What `featlex review` and `featlex export` write beside the three columns that count.
SHEET_COLUMNS = ("current", "confidence", "uses", "example", "other example")
_HARMLESS = {"term", "orientation", "sources", *SHEET_COLUMNS, *listed("remarks")}


class Correction(NamedTuple):
    """An empty feature means every feature. An orientation of 0 marks a word as no opinion."""

    term: str
    feature: str
    orientation: float
    origin: str = "corrections"


def read_corrections(*paths: str | Path) -> list[Correction]:
    """Read tables of `term`, `orientation` and maybe `feature`. Blank orientations are skipped."""
    found: list[Correction] = []
    for path in paths:
        table = read_table(path, ("term", "orientation"))
        rows = [as_correction(row, f"{path}:{line}") for line, row in table]
        blank = rows.count(None)
        say_read(path, len(rows) - blank, Counter({"with no orientation": blank}))
        found += filter(None, rows)
    return found


def as_corrections(items: Iterable[Any]) -> list[Correction]:
    """Accept Corrections, and dicts with the table's columns."""
    found = (i if isinstance(i, Correction) else as_correction(i, "corrections") for i in items)
    return list(filter(None, found))


def as_correction(row: Mapping[str, Any], origin: str) -> Correction | None:
    parts, others = split_parts(dict(row), ("term", "feature", "orientation"))
    if not (cell := cell_text(parts.get("orientation")).strip().lower()):
        return None
    unknown = [name for name, value in others.items() if value and name not in _HARMLESS]
    if unknown and "feature" not in parts:
        problem = (
            f"the column {quoted(unknown)} is unknown, and the row may not be for all features"
        )
        raise FeatlexError(f"{origin}: {problem}. Name it `feature`, or add a column of that name")
    value = SIGNS.get(synonyms("polarities").get(cell, ""), parse_number(cell))
    if value is None or abs(value) > 1:
        expected = "a number from -1 to 1, positive, negative or neutral"
        raise FeatlexError(f"{origin}: the orientation {cell!r} is not {expected}")
    if not cell_text(parts.get("term")).strip():
        raise FeatlexError(f"{origin}: this orientation has no term")
    feature = feature_name(parts.get("feature") or "")
    return Correction(parts["term"], "" if feature == ACROSS else feature, float(value), origin)
