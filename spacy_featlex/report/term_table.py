"""The lexicon as JSON for the page's script, cut to the bytes that are left for it.

`names` are the features or classes, and `*` stands for all features. A row is
`[term, uses, [[index of a name, value, confidence], ...]]`. `evidence` goes with the first rows.
"""

import json
from collections.abc import Iterable
from typing import Any

from ..classes.lexicon import ClassLexicon
from ..corpus.tables.headers import Row
from ..lexicon.lexicon import ACROSS, Entry
from ..storage.jsonl import encodable
from .explanation import SOURCE_NAMES, describe_source

_ROWS_SHARE = 0.6  # of the room, so that a huge lexicon leaves some for evidence


def _script_safe(data: Any) -> str:
    """With no "<", nothing in it can end its script element."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return encodable(text).replace("<", "\\u003c")


def _fitting(items: Iterable[Any], room: float) -> tuple[list[Any], int]:
    """The first items that fit in so many bytes, and the bytes that they take."""
    kept, used = [], 0
    for item in items:
        size = len(_script_safe(item).encode()) + 1
        if used + size > room:
            break
        kept.append(item)
        used += size
    return kept, used


def _table(
    kind: str, names: list[str], rows: Iterable[Any], evidence: Iterable[Row], total: int, room: int
) -> str:
    room -= len(_script_safe(names).encode())
    kept, used = _fitting(rows, room * _ROWS_SHARE)
    explained, _ = _fitting((e for e, _ in zip(evidence, kept, strict=False)), room - used)
    return _script_safe(
        {"kind": kind, "names": names, "total": total, "rows": kept, "evidence": explained}
    )


def opinion_table(terms: dict[str, list[Entry]], examples: dict[str, list[str]], room: int) -> str:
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
    evidence = (_evidence(entries, examples[term]) for term, entries in terms.items())
    return _table("opinions", names, rows, evidence, len(terms), room)


def _evidence(entries: list[Entry], examples: list[str]) -> Row:
    links = (entry.sources.get("graph", {}).get("neighbours") for entry in entries)
    return {
        "neighbours": next(filter(None, links), []),
        "sources": [[_source(*item) for item in entry.sources.items()] for entry in entries],
        "examples": [examples if entry is entries[0] else [] for entry in entries],
    }


def _source(name: str, source: Row) -> list[Any]:
    # The page lists the neighbours apart, as links.
    said = describe_source(name, {**source, "neighbours": []})
    said = said or ("the words that it is joined to" if name == "graph" else "")
    numbers = (round(source[key], 2) for key in ("value", "weight") if key in source)
    return [SOURCE_NAMES.get(name, name), said, *numbers]


def class_table(lexicon: ClassLexicon, room: int) -> str:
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
    return _table("classes", list(labels), rows, evidence, len(ranked), room)
