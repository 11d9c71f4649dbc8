"""The questions that the heads answer of a passage. Finding and teaching ask the same ones."""

from typing import NamedTuple

import numpy as np

from .adjustments import Decision
from .encoder import Passage, unit
from .heads import Heads, pair_up


class Decisions:
    """Ranges count the passage's rows, and `owners` are the numbers of their sentences."""

    def __init__(self, heads: Heads, passage: Passage) -> None:
        self.heads, self.passage = heads, passage
        self.sentence_means = passage.means(passage.sentences)

    def tags(self) -> Decision:
        """Whether each place begins an opinion's words, goes on with them, or neither."""
        states = self.passage.states
        scores = self.heads.layer("tags", states)
        return Decision("tags", scores, lambda: [states, *self._beside(states)])

    def _beside(self, rows: np.ndarray) -> list[np.ndarray]:
        before, after = np.roll(rows, 1, axis=0), np.roll(rows, -1, axis=0)
        before[self.passage.sentences[:, 0]] = after[self.passage.sentences[:, 1] - 1] = 0
        return [before, after]

    def tone(self) -> Decision:
        """Whether each sentence holds no complaint or request, or does."""
        odds = self.heads.layer("tone", self.sentence_means)[:, 1]
        return Decision("tone", np.column_stack([0 * odds, odds]), lambda: [self.sentence_means])

    def kinds_and_links(self, spans: np.ndarray, owners: np.ndarray) -> tuple[Decision, Decision]:
        """Each opinion's kind, and the tags of its targets at each place of its sentence."""
        heads, states, around = self.heads, self.passage.states, self.passage.sentences[owners]
        means, pairs = self.passage.means(spans), pair_up(spans, around)
        opinions = heads.opinions(means, states[around[:, 0]])
        links = heads.links(opinions, heads.layer("key", states), pairs)
        return (
            Decision("kind", heads.layer("kind", opinions), lambda: [means]),
            Decision("link", heads.layer("link", links), lambda: [links, states[pairs.row]]),
        )

    def meanings(self, spans: np.ndarray, targets: np.ndarray, owners: np.ndarray) -> "Meanings":
        parts = self.passage.means(spans), self.passage.means(targets), self.sentence_means[owners]
        topics, general = self.heads.topics(*parts)
        words, about, sentences = (unit(self.heads.layer("gist", part)) for part in parts)
        return Meanings(unit(topics), words, about, sentences, general)


class Meanings(NamedTuple):
    """For each opinion, unit vectors to compare with a phrase's, and the log odds of `general`."""

    topic: np.ndarray
    words: np.ndarray
    target: np.ndarray
    sentence: np.ndarray
    general: np.ndarray
