"""Lessons in batches, and on disk."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

import srsly

from spacy_featlex.opinions.encoder.lessons import Lesson, Topic
from spacy_featlex.parallel import batched


def batches(lessons: Sequence[Lesson], random: Random, words: int = 560) -> list[list[Lesson]]:
    """Sentences of about one length go together, so that little is padding."""
    ordered = sorted(lessons, key=lambda lesson: len(lesson.words) + 3 * random.random())
    made = list(batched(ordered, words, lambda lesson: len(lesson.words) + 3))
    random.shuffle(made)
    return made


def complaints_and_some(lessons: Sequence[Lesson], share: float, random: Random) -> list[Lesson]:
    """Complaints are the scarcer kind, so all are kept, with a share of the other sentences."""
    return [lesson for lesson in lessons if lesson.tone[1] > 0.3 or random.random() < share]


def save_lessons(groups: Mapping[str, Sequence[Lesson]], path: Path) -> None:
    srsly.write_msgpack(path, {name: list(map(vars, each)) for name, each in groups.items()})


def load_lessons(path: Path) -> dict[str, list[Lesson]]:
    def lesson(parts: dict) -> Lesson:
        return Lesson(**parts | {"topics": [Topic(*topic) for topic in parts["topics"]]})

    return {name: list(map(lesson, each)) for name, each in srsly.read_msgpack(path).items()}
