"""The small layers on top of the encoder. They run on NumPy's arrays and on PyTorch's alike.

The states of several sentences lie end to end, a row a place, and ranges count those rows.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

OUTSIDE, FIRST, INSIDE = range(3)  # a place's tag
KINDS = "praise", "complaint", "request", "neutral"
PRAISE, COMPLAINT, REQUEST, NEUTRAL = range(4)
_REACH = 12  # Farther words count as this far.
DISTANCES = 2 * _REACH + 2  # The last is that of place 0.
_OPINION, _LINK, _TOPIC = 192, 96, 192


def head_shapes(width: int, meaning: int) -> dict[str, tuple[int, int]]:
    """Each layer's inputs and outputs, for states of one size and meanings of another."""
    return {
        "tags": (width, 3),
        "tone": (width, 2),
        "span": (width, _OPINION),
        "opening": (width, _OPINION),
        "kind": (_OPINION, len(KINDS)),
        "query": (_OPINION, 2 * _LINK),
        "key": (width, 2 * _LINK),
        "distance": (DISTANCES, _LINK),
        "link": (_LINK, 3),
        "gist": (width, meaning),
        "of_words": (width, _TOPIC),
        "of_target": (width, _TOPIC),
        "of_sentence": (width, _TOPIC),
        "topic": (_TOPIC, meaning),
        "general": (_TOPIC, 1),
    }


class Pairs(NamedTuple):
    """Each opinion beside each place of its sentence."""

    opinion: np.ndarray
    row: np.ndarray
    distance: np.ndarray


def end_to_end(sizes: Any) -> np.ndarray:
    """The ranges of things of these sizes, one after another."""
    ends = np.cumsum(sizes)
    return np.column_stack([ends - sizes, ends])


def rows_of(ranges: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every row of every range, and the number of the range that it is in."""
    sizes = ranges[:, 1] - ranges[:, 0]
    owner = np.repeat(np.arange(len(ranges)), sizes)
    return np.arange(len(owner)) + (ranges[:, 1] - sizes.cumsum())[owner], owner


def pair_up(spans: np.ndarray, sentences: np.ndarray) -> Pairs:
    """`sentences` holds the range of each span's sentence."""
    row, opinion = rows_of(sentences)
    start, end = spans[opinion].T
    distance = (row - row.clip(start, end - 1)).clip(-_REACH, _REACH) + _REACH
    return Pairs(opinion, row, np.where(row == sentences[opinion, 0], DISTANCES - 1, distance))


class Heads:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        self.weights = weights

    def layer(self, name: str, inputs: Any) -> Any:
        return inputs @ self.weights[f"{name}_weight"] + self.weights[f"{name}_bias"]

    def opinions(self, spans: Any, openings: Any) -> Any:
        """From the mean state of each opinion's words, and the state of its sentence's place 0."""
        return (self.layer("span", spans) + self.layer("opening", openings)).clip(min=0)

    def links(self, opinions: Any, keys: Any, pairs: Pairs) -> Any:
        """For each pair, what the layer "link" needs to tag the opinion's targets."""
        asked, offered = self.layer("query", opinions)[pairs.opinion], keys[pairs.row]
        alike = asked[:, :_LINK] * offered[:, :_LINK]
        apart = self.weights["distance_weight"][pairs.distance]
        return (alike + asked[:, _LINK:] + offered[:, _LINK:] + apart).clip(min=0)

    def topics(self, words: Any, targets: Any, sentences: Any) -> tuple[Any, Any]:
        """A vector near that of the topic's name, and the log odds of the product as a whole."""
        hidden = self.layer("of_words", words) + self.layer("of_target", targets)
        hidden = (hidden + self.layer("of_sentence", sentences)).clip(min=0)
        plain = self.layer("gist", (words + targets + sentences) / 3)
        return plain + self.layer("topic", hidden), self.layer("general", hidden)[:, 0]
