"""What the page says about the reviews: features, their phrases, and groups compared."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from heapq import nlargest
from typing import Any

from ..corpus import AnnotatedText
from ..errors import FeatlexError
from .groups import GroupColumn, Groups, choose_groups
from .intervals import Ratings, Share, share, star_gap
from .ledger import Ledger, encodable, open_ledger
from .rows import Row, as_extracted
from .summary import Summary

_FEATURES, _PHRASES, _QUOTATIONS, _COMPARED = 30, 8, 3, 12
_COSTLIEST, _COSTLIEST_A_FEATURE = 5, 2
_SIDES = ("negative", "positive")
# A misspelt column should not come to light only after an hour of parsing.
_COLUMN_EXPECTED_BY = 1000


def _with_cells(texts: Iterable[Any], by: str | None) -> Iterator[tuple[AnnotatedText, str | None]]:
    column = None if by is None else GroupColumn(by)
    for number, text in enumerate(as_extracted(texts), 1):
        yield text, column.cell(text.columns) if column else None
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


def opinion_findings(texts: Iterable[Any], by: str | None) -> Row:
    summary = Summary()
    with open_ledger() as ledger:
        for text, cell in _with_cells(texts, by):
            ledger.add(summary.add(text), cell)
        ledger.finish()
        ratings, groups = ledger.ratings(), _groups(ledger.cells(), by)
        judged = [row for row in summary.rows() if row["positive"] or row["negative"]]
        features = judged[:_FEATURES]
        for row in features:
            name = row["feature"] = encodable(row["feature"])
            row["phrases"] = {side: _phrases(ledger, name, side, ratings) for side in _SIDES}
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
    cells: Counter[str] = Counter()
    for text, cell in _with_cells(texts, by):
        if not (classes := getattr(text, "classes", None)):
            raise FeatlexError("these documents have no class: give what `extract` yields for them")
        by_label[classes["label"]][cell] += 1
        cells.update([cell] if cell else [])
    groups = _groups(cells, by)
    sizes = Counter({label: counts.total() for label, counts in by_label.items()})
    panels = {
        label: {"class": _shares(groups, ((c, n) for c, n in by_label[label].items() if c))}
        for label, _ in sizes.most_common(_COMPARED)
        if groups
    }
    return {"total": sizes.total(), "sizes": sizes, "groups": groups, "panels": panels}
