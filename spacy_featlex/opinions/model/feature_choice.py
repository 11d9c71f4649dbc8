"""Choosing an opinion's feature with the learned weights."""

import numpy as np

from .feature_clues import FeatureClues
from .scorers import UNIT, Embedder, Scorers

EMBEDDED = ("target", "words", "near")
_NAME_BONUS = 4.0  # for a feature whose name the target's words or topics repeat
_TEMPERATURE = 2.0  # up to three models add, which makes their sum too sure


def _stems(name: str) -> set[str]:
    """The parts of a name, cut short so that "rooms" meets "room"."""
    return {part[:5].removesuffix("s") for part in name.replace("#", " ").replace("_", " ").split()}


class FeatureClassifier:
    def __init__(self, scorers: Scorers) -> None:
        self._features, weights = scorers.features, scorers.feature_weights
        self._rows = {clue: i for i, clue in enumerate(weights)}
        self._table = np.zeros((len(weights), len(self._features)), dtype=np.float32)
        for row, pairs in zip(self._table, weights.values(), strict=True):
            row[pairs[::2]] = pairs[1::2]
        self._table /= UNIT
        self._embed = Embedder(scorers.vectors)
        self._dense = self._table[[i for clue, i in self._rows.items() if clue[0] == "="]]
        self._named: dict[str, list[int]] = {}
        for i, feature in enumerate(self._features):
            for stem in _stems(feature):
                self._named.setdefault(stem, []).append(i)

    def __call__(self, found: FeatureClues) -> tuple[str, float]:
        """The likeliest feature, and its probability."""
        rows = [row for row in map(self._rows.get, found.clues) if row is not None]
        scores = self._table.take(rows, axis=0).sum(axis=0)
        if len(self._dense):
            scores += self._embed(found.embedded) @ self._dense
        for stem in self._named.keys() & _stems(" ".join(found.topics)):
            scores[self._named[stem]] += _NAME_BONUS
        best = int(scores.argmax())
        return self._features[best], 1 / float(np.exp((scores - scores[best]) / _TEMPERATURE).sum())
