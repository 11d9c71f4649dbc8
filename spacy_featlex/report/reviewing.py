"""Choosing the terms that are most worth a person's minute."""

from heapq import nlargest
from math import log1p

from ..corpus.tables.headers import Row
from ..lexicon.corrections import SHEET_COLUMNS
from ..lexicon.lexicon import Entry, Lexicon
from ..lexicon.orientation import FAINT

REVIEW_COLUMNS = ("term", "feature", "orientation", *SHEET_COLUMNS)


def terms_to_review(lexicon: Lexicon, limit: int = 50) -> list[Row]:
    """Frequent, uncertain and well-connected terms first, with `orientation` left to fill in."""

    def worth(entry: Entry) -> float:
        values = lexicon.values[entry.term].values()
        if not entry.feature and min(values) < 0 < max(values):
            return 0  # One answer for all features would wipe out a real difference.
        is_topic = abs(entry.orientation) <= FAINT and "prior" not in entry.sources
        if is_topic or not entry.orientation:
            return 0  # Faint words that are never joined to a term are topics, not opinions.
        graph = entry.sources.get("graph", {})
        joined = graph.get("joined") or sum(n[1] + n[2] for n in graph.get("neighbours", []))
        doubt = ((1 - entry.confidence) * (1 - abs(entry.orientation))) ** 2
        return doubt * (entry.uses + 1) ** 0.5 * (1 + log1p(joined))

    ranked = nlargest(limit, (e for e in lexicon if "correction" not in e.sources), worth)
    rows = (
        (e.term, e.feature, None, e.orientation, e.confidence, e.uses, *e.examples, None, None)
        for e in ranked
    )
    return [dict(zip(REVIEW_COLUMNS, row, strict=False)) for row in rows]
