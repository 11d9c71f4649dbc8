"""What the readers give, and what the public functions accept in its place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from spacy.tokens import Doc

Offsets = tuple[int, int]


@dataclass(slots=True)
class Review:
    """A review or labelled document. `rating` is in stars, 1 to 5, whatever the file's scale."""

    text: str
    rating: float | None = None
    label: str | None = None
    id: str | None = None
    columns: dict[str, Any] = field(default_factory=dict)
    doc: Doc | None = None


@dataclass(frozen=True, slots=True)
class AnnotatedOpinion:
    """Offsets are characters, end exclusive. No words, or no target, means implicit."""

    feature: str
    polarity: str
    words: tuple[Offsets, ...] = ()
    target: Offsets | None = None


@dataclass(slots=True)
class AnnotatedText:
    text: str
    opinions: list[AnnotatedOpinion]
    id: str | None = None


def as_reviews(items: Iterable[Any]) -> Iterator[Review]:
    """Accept strings, dicts, Docs and Reviews."""
    for item in items:
        if isinstance(item, Review):
            yield item
        elif isinstance(item, str):
            yield Review(item)
        elif isinstance(item, Doc):
            yield Review(item.text, doc=item)
        else:
            yield Review(item["text"], item.get("rating"), item.get("label"), item.get("id"))


def as_annotated(items: Iterable[Any]) -> Iterator[AnnotatedText]:
    """Accept dicts in the annotation format, and AnnotatedTexts."""
    for item in items:
        if isinstance(item, AnnotatedText):
            yield item
            continue
        opinions = [
            AnnotatedOpinion(
                o["feature"].lower(),
                o["polarity"],
                tuple((a, b) for a, b in o["words"]),
                (o["target"][0], o["target"][1]) if o["target"] else None,
            )
            for o in item["opinions"]
        ]
        yield AnnotatedText(item["text"], opinions, item.get("id"))
