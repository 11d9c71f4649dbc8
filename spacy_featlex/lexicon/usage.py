"""How a pile of reviews uses each word: the company that it keeps, and the stars."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from ..storage.jsonl import Format, Record, read_bytes

FORMAT = Format("featlex-usage", 1)
EVERY_WORD = ""  # the counts of all words together
EXAMPLES = 2
Key = tuple[str, str]  # a word, and a feature or ""


class Counts(NamedTuple):
    """Whole numbers, which add up alike however reviews are split. While counting, arrays."""

    seen: Any = 0
    company: Any = 0  # the polarity of the opinion words around it, in hundredths
    negated: Any = 0
    negated_company: Any = 0
    graded: Any = 0  # after a word of degree, as adjectives are
    excessive: Any = 0  # after "too" or "a bit"
    wanted: Any = 0  # before "enough"
    low_rated: Any = 0
    high_rated: Any = 0


A_NAME = Counts()  # A name has a row with no counts, so that the graph makes no term of it.


class Usage:
    """Counts for each word, and for each word near a feature's name. Usages add."""

    def __init__(self, rows: Iterable[tuple[Key, Counts, list[str]]] = ()) -> None:
        self.counts: dict[Key, Counts] = {}
        self.examples: dict[Key, list[str]] = {}
        for row in rows:
            self.add(*row)

    def add(self, key: Key, counts: Counts, examples: list[str]) -> None:
        old = self.counts.get(key)
        self.counts[key] = Counts(*map(sum, zip(old, counts, strict=True))) if old else counts
        if examples:
            self.examples[key] = (self.examples.get(key, []) + examples)[:EXAMPLES]

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            (k, c, u.examples.get(k, [])) for u in (self, other) for k, c in u.counts.items()
        )

    def to_bytes(self) -> bytes:
        records = (
            {"word": w, "feature": f, "counts": counts, "examples": self.examples.get((w, f), [])}
            for (w, f), counts in sorted(self.counts.items())
        )
        return FORMAT.dumps(records, counts=Counts._fields)

    @classmethod
    def load(cls, path: str | Path) -> "Usage":
        return cls(FORMAT.loads(read_bytes(path), _row, path)[1])


def _row(record: Record) -> tuple[Key, Counts, list[str]]:
    key = str(record["word"]), str(record["feature"])
    return key, Counts(*map(int, record["counts"])), list(record["examples"])
