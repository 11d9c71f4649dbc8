"""Small linear scorers as plain data, and their file."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import repeat
from math import exp, sqrt
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from ...errors import file_error
from ...storage.jsonl import Format, Record, read_bytes
from ...storage.safe_writes import write_bytes

FORMAT = Format("featlex-extractor", 1)
SCORERS_FILE = "extractor.jsonl"
# Weights are saved as whole thousandths, which keeps the file small and the same on every run.
UNIT = 1000
CHOICES, RANKINGS = ("anchor", "also", "implicit", "tone"), ("words", "target", "target_edges")
_CLUSTER_DIMENSIONS = 5
Clue = tuple[Any, ...]  # a name and values: quicker to make and look up than a string
Clues = list[Clue]
Weights = dict[Clue, int]
T = TypeVar("T")


def score(weights: Weights, clues: Clues) -> float:
    return sum(map(weights.get, clues, repeat(0))) / UNIT


def probability(weights: Weights, clues: Clues) -> float:
    return 1 / (1 + exp(-max(score(weights, clues), -50)))


def best_of(scores: dict[T, float]) -> tuple[T, float]:
    """The option with the highest score, and its probability."""
    best = max(scores, key=scores.__getitem__)
    return best, 1 / sum([exp(each - scores[best]) for each in scores.values()])


def choose(weights: Weights, options: Iterable[tuple[T, Clues]]) -> tuple[T, float]:
    return best_of({option: score(weights, clues) for option, clues in options})


class SavedScorers:
    """What annotations teach: `Scorers` for the patterns, or `Adjustments` for the encoder."""

    features: Collection[str]

    def to_bytes(self) -> bytes:
        raise NotImplementedError

    def save(self, path: str | Path, *, force: bool = False) -> None:
        write_bytes(path, self.to_bytes(), "extractor", force=force)


@dataclass
class Scorers(SavedScorers):
    """All that was learned from annotations about where opinions are and what they are on.

    `choices` holds a logistic regression for each yes-or-no decision. `feature_weights` maps a
    clue to (index in `features`, weight) pairs, flattened; `vectors` are words' embeddings,
    whose dimensions are clues too.
    """

    choices: dict[str, Weights] = field(default_factory=dict)
    features: list[str] = field(default_factory=list)
    feature_weights: dict[Clue, list[int]] = field(default_factory=dict)
    vectors: dict[str, list[int]] = field(default_factory=dict)

    @cached_property
    def clusters(self) -> dict[str, str]:
        return clusters(self.vectors)

    def __bool__(self) -> bool:
        return bool(self.features)

    def _records(self) -> Iterator[Record]:
        yield {"part": "features", "data": self.features}
        yield {"part": "vectors", "data": self.vectors}
        weighted: dict[str, dict[Clue, Any]] = {"feature": self.feature_weights, **self.choices}
        for name, weights in weighted.items():
            yield {"part": name, "clues": list(weights), "weights": list(weights.values())}

    def to_bytes(self) -> bytes:
        return FORMAT.dumps(self._records())

    @classmethod
    def from_bytes(cls, data: bytes, source: object = "extractor") -> "Scorers":
        parts = dict(FORMAT.loads(data, _part, source)[1])
        features, vectors = parts.pop("features", []), parts.pop("vectors", {})
        feature_weights = parts.pop("feature", {})
        scorers = cls(parts, features, feature_weights, vectors)
        if scorers and set(parts) != {*CHOICES, *RANKINGS}:
            raise file_error(source, None, "the extractor lacks some of its scorers")
        return scorers

    @classmethod
    def load(cls, path: str | Path) -> "Scorers":
        return cls.from_bytes(read_bytes(path), path)


def _part(record: Record) -> tuple[str, Any]:
    if "data" in record:
        return record["part"], record["data"]
    return record["part"], dict(zip(map(tuple, record["clues"]), record["weights"], strict=True))


def clusters(vectors: dict[str, list[int]]) -> dict[str, str]:
    """A coarse class for each word: which way it lies along the first few dimensions."""
    return {
        w: "".join(["+" if x > 0 else "-" for x in v[:_CLUSTER_DIMENSIONS]])
        for w, v in vectors.items()
    }


class Embedder:
    def __init__(self, vectors: dict[str, list[int]]) -> None:
        self._rows = {word: i for i, word in enumerate(vectors)}
        self._matrix = np.array(list(vectors.values()), dtype=np.float32)

    def __call__(self, groups: Iterable[Iterable[str]]) -> np.ndarray:
        """The unit-length sum of each group's vectors, end to end."""
        rows = ([self._rows[word] for word in group if word in self._rows] for group in groups)
        sums = [self._matrix.take(each, axis=0).sum(axis=0) for each in rows]
        return np.concatenate([total / (sqrt(total @ total) or 1) for total in sums])
