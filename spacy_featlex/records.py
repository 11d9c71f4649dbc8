"""A review and an opinion: the two records that pass from reading to the report."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Generic, NamedTuple, TypeVar

from spacy.tokens import Doc, Span

Offsets = tuple[int, int]  # characters, end exclusive
Place = TypeVar("Place")
Words = TypeVar("Words")
GENERAL = "general"  # the feature that stands for the whole product
OTHER = "other"  # the one that takes what fits no feature
MOOD = "mood"  # what stands for the theme of a verdict with no content, such as "terrible"
COMPLAINT, REQUEST, PRAISE = "complaint", "request", "praise"
# What can give an opinion its sign.
LEXICON, ENCODER, PATTERN = "lexicon", "encoder", "pattern"
CORRECTION, ANNOTATION = "correction", "annotation"
OPINIONS_KEY, TERMS_KEY = "featlex_opinions", "featlex_terms"  # of the span groups
PROS, CONS = "Pros", "Cons"  # the headings that the reader puts before the two sides of a review
SIGNS = {"positive": 1, "negative": -1, "neutral": 0}


def data_key(name: str) -> Any:
    """A key of `doc.user_data` that `Doc.from_docs` and `Span.as_doc` know to drop."""
    return "._.", f"featlex_{name}", None, None


OPINIONS = data_key("opinions")


class Opinion(NamedTuple, Generic[Place, Words]):
    """What is said (`words`) about what (`target`). Either is empty where it is implicit.

    In `doc._.opinions` the places are Spans. Away from a Doc they are character offsets, and
    `words` holds a pair for each piece. A `request` is a negative opinion that asks for a change.
    """

    feature: str
    target: Place | None
    words: Words
    sent: Place | None
    polarity: str
    score: float | None
    request: bool = False
    sign_from: str | None = None
    theme: str | None = None

    @property
    def kind(self) -> str | None:
        """A neutral opinion has none."""
        if self.polarity == "negative":
            return REQUEST if self.request else COMPLAINT
        return PRAISE if self.polarity == "positive" else None

    @property
    def extent(self: Any) -> Offsets | None:
        """From the first piece of the words to the last."""
        return (min(self.words)[0], max(self.words)[1]) if self.words else None

    def shifted(self: Any, by: int) -> "Placed":
        """The same opinion in a text that has `by` more characters before it."""
        target, sent = (at and (at[0] + by, at[1] + by) for at in (self.target, self.sent))
        words = tuple((start + by, end + by) for start, end in self.words)
        return self._replace(target=target, words=words, sent=sent)


Placed = Opinion[Offsets, tuple[Offsets, ...]]


@dataclass(slots=True)
class Review:
    """A document. `rating` is in stars, 1 to 5, whatever the file's scale.

    `opinions` are annotated or extracted, and `classes` is a class lexicon's verdict.
    """

    text: str
    rating: float | None = None
    label: str | None = None
    id: str | None = None
    columns: dict[str, Any] = field(default_factory=dict)
    doc: Doc | None = None
    opinions: list[Placed] = field(default_factory=list)
    classes: dict[str, Any] = field(default_factory=dict)
    source: str | None = field(default=None, compare=False, repr=False)  # the file's name

    @property
    def themes(self) -> list[str]:
        return list(dict.fromkeys(o.theme for o in self.opinions if o.theme and o.theme != MOOD))

    def quote(self, place: Offsets | None) -> str | None:
        return self.text[slice(*place)] if place else None


def to_row(opinion: Placed) -> list[Any]:
    """As plain lists, which survive JSON, `DocBin` and other processes."""
    return [opinion.feature, opinion.target, [*chain(*opinion.words)], *opinion[3:]]


def from_row(row: list[Any]) -> Placed:
    feature, target, edges, sent, *verdict = row
    words = tuple(zip(edges[::2], edges[1::2], strict=True)) if edges else ()
    return Opinion(feature, target and (*target,), words, sent and (*sent,), *verdict)


def store_opinions(doc: Doc, opinions: Iterable[Placed]) -> None:
    doc.user_data[OPINIONS] = list(map(to_row, opinions))


def stored_opinions(doc: Doc) -> list[Placed]:
    """The one way from a Doc to its opinions."""
    return list(map(from_row, doc.user_data.get(OPINIONS) or ()))


def opinion_spans(doc: Doc, opinions: Iterable[Placed]) -> list[Span]:
    """Each opinion's words, else its target, else its sentence, labelled with its polarity."""
    places = ((o.extent or o.target or o.sent or (0, len(doc.text)), o.polarity) for o in opinions)
    spans = (doc.char_span(*place, label, alignment_mode="expand") for place, label in places)
    return [span for span in spans if span is not None]
