"""What annotations taught the encoder, as plain data, and its file."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from ...lexicon.features import Features
from ...records import Placed, from_row, to_row
from ...storage.jsonl import Format, Record
from ..model.scorers import SavedScorers

FORMAT = Format("featlex-adjustments", 1)
UNIT = 10_000  # Weights are saved as whole numbers of this part.
Clues = Callable[[], Iterable[np.ndarray]]  # groups of columns, made only if they are asked for


class Decision(NamedTuple):
    """A score for each option in each case, by the heads, and the clues that may correct them."""

    name: str
    scores: np.ndarray
    clues: Clues


def fingerprint(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


@dataclass
class Adjustments(SavedScorers):
    """`weights` hold a matrix for each decision, from its clues and a constant to its options.

    `features` are those that were listed or annotated. An opinion that is less likely than
    `least_chance` to be right in every part is dropped. `known` has the opinions of each
    annotated text and sentence, by its fingerprint, so that none of their words is published.
    """

    encoder: str = ""
    features: Features = field(default_factory=dict)
    least_chance: float = 0.0
    weights: dict[str, np.ndarray] = field(default_factory=dict)
    known: dict[str, list[Placed]] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.known)

    def adjusted(self, decision: Decision) -> np.ndarray:
        if (weights := self.weights.get(decision.name)) is None:
            return decision.scores
        scores, start = decision.scores + weights[-1], 0
        for group in decision.clues():
            scores += group @ weights[start : (start := start + group.shape[1])]
        return scores

    def _records(self) -> Iterator[Record]:
        for name, weights in self.weights.items():
            yield {"decision": name, "weights": np.rint(weights.T * UNIT).astype(int).tolist()}
        for key, opinions in self.known.items():
            yield {"text": key, "opinions": list(map(to_row, opinions))}

    def to_bytes(self) -> bytes:
        return FORMAT.dumps(
            self._records(),
            encoder=self.encoder,
            features=self.features,
            least_chance=self.least_chance,
        )

    @classmethod
    def from_bytes(cls, data: bytes, source: object = "extractor") -> "Adjustments":
        loaded = cls()

        def add(record: Record) -> None:
            if "decision" in record:
                loaded.weights[record["decision"]] = np.array(record["weights"]).T / UNIT
            else:
                loaded.known[record["text"]] = list(map(from_row, record["opinions"]))

        header, _ = FORMAT.loads(data, add, source)
        loaded.encoder, loaded.features = header.get("encoder", ""), header.get("features", {})
        loaded.least_chance = header.get("least_chance", 0.0)
        return loaded
