"""What the page says about the reviews: features, their phrases, and groups compared."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from heapq import nlargest
from typing import Any

from ..corpus.in_memory import as_annotated
from ..corpus.tables.headers import Row
from ..errors import FeatlexError
from ..lexicon.lexicon import Lexicon
from ..records import Review
from ..storage.jsonl import encodable
from ..text.personal import mask_details
from .groups import GroupColumn, Groups, choose_groups
from .intervals import Ratings, Share, share, star_gap
from .ledger import Ledger, open_ledger
from .summary import Summary

_FEATURES, _PHRASES, _QUOTATIONS, _COMPARED = 30, 8, 3, 12
_COSTLIEST, _COSTLIEST_A_FEATURE = 5, 2
_SIDES = ("negative", "positive")
# A misspelt column should not come to light only after an hour of parsing.
_COLUMN_EXPECTED_BY = 1000


def _shown(text: str) -> str:
    return mask_details(encodable(text))


def _with_cells(
    texts: Iterable[Any], by: str | None, summary: Summary
) -> Iterator[tuple[Review, str | None]]:
    """Each review that counts, fit to be shown, and its group."""
    column = None if by is None else GroupColumn(by)
    for number, text in enumerate(as_annotated(texts), 1):
        opinions = [opinion._replace(feature=_shown(opinion.feature)) for opinion in text.opinions]
        cell = column.cell(text.columns) if column else None
        if summary.add(text := replace(text, text=_shown(text.text), opinions=opinions)):
            yield text, cell and encodable(cell)
        if column and number == _COLUMN_EXPECTED_BY:
            column.check()
    if column:
        column.check()


def _groups(cells: Mapping[str, int], by: str | None) -> Groups | None:
    if by is not None and not cells:
        raise FeatlexError(f"the column {by!r} is empty, so there is nothing to compare")
    return choose_groups(cells) if cells else None


def _shares(groups: Groups, by_cell: Iterable[tuple[str, int]]) -> list[Share]:
    counts: Counter[str] = Counter()
    for cell, count in by_cell:
        counts[groups.of[cell]] += count
    return [share(counts[name], size) for name, size in groups.sizes.items()]


def opinion_findings(lexicon: Lexicon, texts: Iterable[Any], by: str | None) -> Row:
    summary = Summary()
    with open_ledger(lexicon) as ledger:
        for text, cell in _with_cells(texts, by, summary):
            ledger.add(text, cell)
        ledger.finish()
        ratings, groups = ledger.ratings(), _groups(ledger.cells(), by)
        judged = [row for row in summary.rows() if row["positive"] or row["negative"]]
        features = judged[:_FEATURES]
        for row in features:
            row["phrases"] = {
                side: _phrases(ledger, row["feature"], side, ratings) for side in _SIDES
            }
        panels = {
            row["feature"]: {
                side: _shares(groups, ledger.reviews_by_cell(row["feature"], side))
                for side in _SIDES
            }
            for row in features[:_COMPARED]
            if groups
        }
    return {
        "total": summary.total,
        "copies": summary.copies.count,
        "examples": ledger.examples,
        "ratings": ratings,
        "features": features,
        "rarer": len(judged) - len(features),
        "costliest": _costliest(features),
        "groups": groups,
        "panels": panels,
    }


def _phrases(ledger: Ledger, feature: str, polarity: str, every: Ratings) -> list[Row]:
    return [
        {
            "feature": feature,
            "wording": ledger.wording(key),
            "reviews": reviews,
            "stars": star_gap(ratings, every),
            "quotations": ledger.quotations(key, _QUOTATIONS),
        }
        for key, reviews, ratings in ledger.commonest(feature, polarity, _PHRASES)
    ]


def _costliest(features: list[Row]) -> list[Row]:
    """By the least that they cost over all their reviews, so that no fluke comes first."""

    def least_cost(phrase: Row) -> float:
        gap = phrase["stars"]
        return (-gap.value - gap.margin) * gap.rated if gap and phrase["wording"] else 0

    # Verdicts on the whole product ("bad", "don't buy") would otherwise take every place.
    complaints = [
        phrase
        for row in features
        for phrase in nlargest(_COSTLIEST_A_FEATURE, row["phrases"]["negative"], key=least_cost)
        if least_cost(phrase) > 0
    ]
    return nlargest(_COSTLIEST, complaints, key=least_cost)


def class_findings(texts: Iterable[Any], by: str | None) -> Row:
    by_label: dict[str, Counter[str | None]] = defaultdict(Counter)
    cells, summary = Counter[str](), Summary()
    for text, cell in _with_cells(texts, by, summary):
        if not text.classes:
            raise FeatlexError("these documents have no class: give what `extract` yields for them")
        by_label[text.classes["label"]][cell] += 1
        cells.update([cell] if cell else [])
    groups, sizes = _groups(cells, by), summary.labels
    panels = {
        label: {"class": _shares(groups, ((c, n) for c, n in by_label[label].items() if c))}
        for label, _ in sizes.most_common(_COMPARED)
        if groups
    }
    totals = {"total": summary.total, "copies": summary.copies.count}
    return totals | {"sizes": sizes, "groups": groups, "panels": panels}
