"""The lexicon as data for the page's script, cut to the bytes that there are for it.

`names` are the features or classes, and `*` stands for all features. A row is
`[term, uses, [[index of a name, value, confidence], ...]]`. `evidence` goes with the first rows.
"""

from collections.abc import Iterable
from typing import Any

import orjson

from ..classes.lexicon import ClassLexicon
from ..corpus.tables.headers import Row
from ..lexicon.lexicon import ACROSS, Entry, Lexicon
from . import term_lists
from .explanation import SOURCE_NAMES, describe_source

_ROOM = 4_500_000  # before packing
_ROWS_SHARE = 0.6  # of the room, so that a huge lexicon leaves some for evidence


def lexicon_data(lexicon: Lexicon | ClassLexicon) -> Row:
    if isinstance(lexicon, ClassLexicon):
        tops = term_lists.class_terms(lexicon).items()
        classes = [[label, lexicon.priors[label], terms] for label, terms in tops]
        return _class_table(lexicon) | {"classes": classes}
    terms = term_lists.opinion_terms(lexicon)
    lists = {"twoFaced": term_lists.two_faced(terms), "overturned": term_lists.overturned(terms)}
    return _opinion_table(terms) | lists | {"method": lexicon.method}


def _fitting(items: Iterable[Any], room: float) -> tuple[list[Any], int]:
    """The first items that fit in so many bytes, and the bytes that they take."""
    kept, used = [], 0
    for item in items:
        size = len(orjson.dumps(item)) + 1
        if used + size > room:
            break
        kept.append(item)
        used += size
    return kept, used


def _table(
    kind: str, names: list[str], rows: Iterable[Any], evidence: Iterable[Row], total: int
) -> Row:
    kept, used = _fitting(rows, _ROOM * _ROWS_SHARE)
    explained, _ = _fitting((e for e, _ in zip(evidence, kept, strict=False)), _ROOM - used)
    return {"kind": kind, "names": names, "total": total, "rows": kept, "evidence": explained}


def _opinion_table(terms: dict[str, list[Entry]]) -> Row:
    found = {entry.feature or ACROSS for entries in terms.values() for entry in entries}
    names = sorted(found, key=lambda name: (name != ACROSS, name))
    index = {name: number for number, name in enumerate(names)}

    def values(entry: Entry) -> list[float]:
        numbers = round(entry.orientation, 2), round(entry.confidence, 2)
        return [index[entry.feature or ACROSS], *numbers]

    rows = (
        [term, max(e.uses for e in entries), [*map(values, entries)]]
        for term, entries in terms.items()
    )
    return _table("opinions", names, rows, map(_evidence, terms.values()), len(terms))


def _evidence(entries: list[Entry]) -> Row:
    links = (entry.sources.get("graph", {}).get("neighbours") for entry in entries)
    return {
        "neighbours": next(filter(None, links), []),
        "sources": [[_source(*item) for item in entry.sources.items()] for entry in entries],
    }


def _source(name: str, source: Row) -> list[Any]:
    # The page lists the neighbours apart, as links.
    said = describe_source(name, {**source, "neighbours": []})
    said = said or ("the words that it is joined to" if name == "graph" else "")
    numbers = (round(source[key], 2) for key in ("value", "weight") if key in source)
    return [SOURCE_NAMES.get(name, name), said, *numbers]


def _class_table(lexicon: ClassLexicon) -> Row:
    labels = lexicon.classes
    ranked = sorted(lexicon, key=lambda entry: (-max(map(entry.weight, labels)), entry.term))
    rows = (
        [
            entry.term,
            sum(entry.statistics.get("documents", {}).values()),
            [[n, round(entry.scores[c], 2)] for n, c in enumerate(labels) if c in entry.scores],
        ]
        for entry in ranked
    )
    evidence = ({"documents": entry.statistics.get("documents", {})} for entry in ranked)
    return _table("classes", list(labels), rows, evidence, len(ranked))
