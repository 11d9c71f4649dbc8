"""Choosing the terms that are most worth a person's minute."""

from collections import Counter
from math import log1p
from pathlib import Path

from ..corpus import write_table
from ..corpus.corrections import read_corrections
from ..errors import file_error
from ..lexicon.lexicon import Entry, Lexicon
from ..lexicon.reading import FAINT
from .rows import Row

COLUMNS = [
    "term",
    "feature",
    "orientation",
    "current",
    "confidence",
    "uses",
    "example",
    "other example",
]


def _uses(entry: Entry, annotated: Counter[str]) -> int:
    return entry.sources.get("company", {}).get("seen", 0) + annotated[entry.term]


def terms_to_review(lexicon: Lexicon, limit: int = 50) -> list[Row]:
    """Frequent, uncertain and well-connected terms first, with `orientation` left to fill in."""
    annotated = Counter(
        {e.term: e.sources.get("annotations", {}).get("positive", 0) for e in lexicon}
    )

    def worth(entry: Entry) -> float:
        graph = entry.sources.get("graph", {})
        joined = graph.get("joined") or sum(n[1] + n[2] for n in graph.get("neighbours", []))
        doubt = ((1 - entry.confidence) * (1 - abs(entry.orientation))) ** 2
        values = lexicon.values[entry.term].values()
        if not entry.feature and min(values) < 0 < max(values):
            return 0  # One answer for all features would wipe out a real difference.
        # Faint words that are never joined to a term are topics, not opinions.
        if abs(entry.orientation) <= FAINT and "prior" not in entry.sources:
            return 0
        return (
            doubt
            * (_uses(entry, annotated) + 1) ** 0.5
            * (1 + log1p(joined))
            * bool(entry.orientation)
        )

    ranked = sorted((e for e in lexicon if "correction" not in e.sources), key=worth, reverse=True)
    return [
        dict(
            zip(
                COLUMNS,
                [
                    e.term,
                    e.feature,
                    None,
                    e.orientation,
                    e.confidence,
                    _uses(e, annotated),
                    *e.examples,
                    None,
                    None,
                ],
                strict=False,
            )
        )
        for e in ranked[:limit]
    ]


def write_review(rows: list[Row], path: str | Path) -> None:
    """Write the sheet, but never over one that someone has filled in."""
    if Path(path).is_file() and Path(path).stat().st_size and read_corrections(path):
        raise file_error(path, None, "this holds corrections, so it stays: write to another name")
    write_table(path, COLUMNS, (list(row.values()) for row in rows))
