"""What the readers give."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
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
    doc: "Doc | None" = None


@dataclass(frozen=True, slots=True)
class AnnotatedOpinion:
    """Offsets are characters, end exclusive. No words, or no target, means implicit."""

    feature: str
    polarity: str
    words: tuple[Offsets, ...] = ()
    target: Offsets | None = None
    score: float | None = field(default=None, compare=False)

    @property
    def extent(self) -> Offsets | None:
        """From the first piece of the words to the last."""
        return (min(self.words)[0], max(self.words)[1]) if self.words else None


@dataclass(slots=True)
class AnnotatedText:
    """`columns` and `rating` are as in a Review."""

    text: str
    opinions: list[AnnotatedOpinion]
    id: str | None = None
    columns: dict[str, Any] = field(default_factory=dict)
    rating: float | None = None
