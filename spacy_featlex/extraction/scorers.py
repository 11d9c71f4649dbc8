"""Small linear scorers as plain data, and their file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import repeat
from math import exp
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from ..errors import file_error
from ..jsonl import Format, Record, read_bytes, write_bytes

FORMAT = Format("featlex-extractor", 1)
FILE_NAME = "extractor.jsonl"
# Weights are saved as whole thousandths, which keeps the file small and the same on every run.
UNIT = 1000
_CLUSTER_DIMENSIONS = 5
Weights = dict[str, int]
T = TypeVar("T")


def _score(weights: Weights, clues: Iterable[str]) -> float:
    return sum(map(weights.get, clues, repeat(0))) / UNIT


def probability(weights: Weights, clues: Iterable[str]) -> float:
    return 1 / (1 + exp(-max(_score(weights, clues), -50)))


def choose(weights: Weights, options: Sequence[tuple[T, list[str]]]) -> tuple[T, float]:
    """The best of the options, and its probability."""
    scores = [_score(weights, clues) for _, clues in options]
    best = max(scores)
    return options[scores.index(best)][0], 1 / sum(exp(score - best) for score in scores)


@dataclass
class Scorers:
    """All that was learned from annotations about where opinions are and what they are on.

    `choices` holds a logistic regression for each yes-or-no decision. `feature_weights` maps a
    clue to (index in `features`, weight) pairs, flattened; `vectors` are words' embeddings,
    whose dimensions are clues too.
    """

    choices: dict[str, Weights] = field(default_factory=dict)
    features: list[str] = field(default_factory=list)
    feature_weights: dict[str, list[int]] = field(default_factory=dict)
    vectors: dict[str, list[int]] = field(default_factory=dict)

    @cached_property
    def clusters(self) -> dict[str, str]:
        return clusters(self.vectors)

    def __bool__(self) -> bool:
        return bool(self.features)

    def _records(self) -> Iterator[Record]:
        for name, weights in self.choices.items():
            yield {"part": "choice", "name": name, "data": weights}
        yield {"part": "features", "data": self.features}
        yield {"part": "feature_weights", "data": self.feature_weights}
        yield {"part": "vectors", "data": self.vectors}

    def to_bytes(self) -> bytes:
        return FORMAT.dumps(self._records())

    @classmethod
    def from_bytes(cls, data: bytes, source: object = "extractor") -> "Scorers":
        scorers = cls()

        def take(record: Record) -> None:
            part: Any = scorers.choices if record["part"] == "choice" else None
            if part is not None:
                part[record["name"]] = dict(record["data"])
            elif record["part"] == "features":
                scorers.features = list(record["data"])
            else:
                getattr(scorers, record["part"]).update(record["data"])

        FORMAT.loads(data, take, source)
        if scorers and not scorers.choices:
            raise file_error(source, None, "the extractor has features but no scorers")
        return scorers

    def save(self, path: str | Path) -> None:
        write_bytes(path, self.to_bytes())

    @classmethod
    def load(cls, path: str | Path) -> "Scorers":
        return cls.from_bytes(read_bytes(path), path)


def clusters(vectors: dict[str, list[int]]) -> dict[str, str]:
    """A coarse class for each word: which way it lies along the first few dimensions."""
    return {
        w: "".join(["+" if x > 0 else "-" for x in v[:_CLUSTER_DIMENSIONS]])
        for w, v in vectors.items()
    }


def embed(vectors: dict[str, list[int]], words: Iterable[str]) -> np.ndarray | None:
    """The unit-length sum of the words' vectors."""
    known = [vectors[word] for word in words if word in vectors]
    if not known:
        return None
    total = np.array(known, dtype=float).sum(axis=0)
    return total / (np.sqrt(total @ total) or 1)
