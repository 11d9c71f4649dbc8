"""The questions that the heads answer of a passage. Finding and teaching ask the same ones.

Saved adjustments weigh the clues by position, so a change here needs a new version of their format.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from .adjustments import Clues, Decision
from .encoder import Passage, means, unit
from .heads import DISTANCES, Heads, pair_up


class Meanings(NamedTuple):
    """For each opinion, a unit vector to compare with a phrase's, and the log odds of `general`.

    `gist` gives what its words and their sentence mean, which is what themes group.
    """

    topic: np.ndarray
    general: np.ndarray
    clues: Clues
    gist: Callable[[], np.ndarray]


class Decisions:
    """Ranges count the passage's rows, and `owners` are the numbers of their sentences."""

    def __init__(self, heads: Heads, passage: Passage) -> None:
        self.heads, self.sentences, self.states = heads, passage.sentences, passage.states
        self._layers = passage.states, passage.middle
        self._sentence_means = means(self.states, self.sentences)

    def tags(self) -> Decision:
        """Whether each place begins an opinion's words, goes on with them, or neither."""
        firsts, lasts = self.sentences[:, 0], self.sentences[:, 1] - 1

        def clues() -> Iterator[np.ndarray]:
            for rows in self._layers:
                before, after = np.roll(rows, 1, axis=0), np.roll(rows, -1, axis=0)
                before[firsts] = after[lasts] = 0
                yield from (rows, before, after)
            unsaid = np.zeros_like(self.states)
            unsaid[firsts] = self._sentence_means
            yield unsaid

        return Decision("tags", self.heads.layer("tags", self.states), clues)

    def tone(self) -> Decision:
        """Whether each sentence holds no complaint or request, or does."""
        odds = self.heads.layer("tone", self._sentence_means)[:, 1]
        return Decision("tone", np.column_stack([0 * odds, odds]), lambda: [self._sentence_means])

    def kinds_and_links(self, spans: np.ndarray, owners: np.ndarray) -> tuple[Decision, Decision]:
        """Each opinion's kind, and the tags of its targets at each place of its sentence."""
        heads, states, around = self.heads, self.states, self.sentences[owners]
        pairs = pair_up(spans, around)
        opinions = heads.opinions(means(states, spans), states[around[:, 0]])
        links = heads.links(opinions, heads.layer("key", states), pairs)

        def clues() -> Iterator[np.ndarray]:
            yield links
            yield from (rows[pairs.row] for rows in self._layers)
            yield (distances := np.eye(DISTANCES)[pairs.distance])
            yield distances[:, -1:] * opinions[pairs.opinion]  # for a target that goes unsaid

        kinds = Decision("kind", heads.layer("kind", opinions), lambda: self._means(spans))
        return kinds, Decision("link", heads.layer("link", links), clues)

    def meanings(self, spans: np.ndarray, targets: np.ndarray, owners: np.ndarray) -> Meanings:
        parts = means(self.states, spans), means(self.states, targets), self._sentence_means[owners]
        topics, general = self.heads.topics(*parts)
        ranges = spans, targets, self.sentences[owners]

        def gist() -> np.ndarray:
            # Place 0 stands for what goes unsaid, and then the sentence counts in its place.
            sizes = [np.diff(at) * (at[:, :1] > self.sentences[owners, :1]) for at in ranges[:2]]
            weights = *sizes, sum(sizes) == 0
            own = sum(w * part for w, part in zip(weights, parts, strict=True)) / sum(weights)
            return unit(self.heads.layer("gist", (own + parts[2]) / 2))

        return Meanings(unit(topics), general, lambda: [unit(topics), *self._means(*ranges)], gist)

    def _means(self, *ranges: np.ndarray) -> list[np.ndarray]:
        return [means(rows, each) for rows in self._layers for each in ranges]
