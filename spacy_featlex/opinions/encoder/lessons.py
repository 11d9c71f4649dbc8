"""A sentence with what the network should say of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ...records import GENERAL
from ...text.words import Range
from .heads import COMPLAINT, FIRST, INSIDE, KINDS, PRAISE, REQUEST
from .sentences import UNSAID


class Label(NamedTuple):
    """An opinion by its places. Any of `kinds` may be right."""

    words: Range
    target: Range
    kinds: tuple[int, ...]
    topic: str | None = None


class Topic(NamedTuple):
    span: int
    target: Range
    name: str | None
    general: float  # the chance that it is about the product as a whole


@dataclass
class Lesson:
    """With no `tags`, it teaches only what the words mean. NaN in `tone` is unknown."""

    words: list[str]
    tags: np.ndarray | None = None
    tone: np.ndarray = field(default_factory=lambda: np.full(2, np.nan))
    spans: list[Range] = field(default_factory=list)
    kinds: list[np.ndarray] = field(default_factory=list)
    links: list[np.ndarray] = field(default_factory=list)
    topics: list[Topic] = field(default_factory=list)
    is_soft: bool = False  # `kinds` are chances, not the set of allowed ones
    style: float = 0.0  # whose conventions the labels follow, as a number that training is told


def _tags(size: int, spans: Sequence[Range]) -> np.ndarray:
    tags = np.zeros(size + 1, int)
    for start, end in spans:
        tags[start:end], tags[start] = INSIDE, FIRST
    return np.eye(3, dtype=np.float32)[tags]


def from_labels(words: list[str], labels: Sequence[Label], style: float = 0.0) -> Lesson:
    """Of opinions whose words overlap in part, only the shortest is taught."""
    lesson, taken = Lesson(words, style=style), set[int]()
    for span in sorted({label.words for label in labels}, key=lambda s: (s[1] - s[0], s)):
        if taken.isdisjoint(range(*span)):
            taken.update(range(*span))
            own = [label for label in labels if label.words == span]
            lesson.topics += [
                Topic(len(lesson.spans), each.target, each.topic, each.topic == GENERAL)
                for each in own
                if each.topic
            ]
            lesson.spans.append(span)
            allowed = [kind for label in own for kind in label.kinds]
            lesson.kinds.append(np.isin(range(len(KINDS)), allowed).astype(np.float32))
            targets = [label.target for label in own if label.target != UNSAID] or [UNSAID]
            lesson.links.append(_tags(len(words), targets))
    lesson.tags = _tags(len(words), lesson.spans)
    for side, kinds in enumerate([{PRAISE}, {COMPLAINT, REQUEST}]):
        if any(kinds.issuperset(label.kinds) for label in labels):
            lesson.tone[side] = 1
        elif all(kinds.isdisjoint(label.kinds) for label in labels):
            lesson.tone[side] = 0
    return lesson
