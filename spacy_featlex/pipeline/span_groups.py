"""A span group that follows its text through a merge or a split."""

from collections.abc import Iterator, Sequence
from typing import Any

from spacy.tokens import Doc, Span, SpanGroup


class AnchoredSpans(SpanGroup):
    """A plain group keeps its token indices, so after a merge it misleads or fails to save."""

    def __init__(self, doc: Doc, name: str, spans: Sequence[Span]) -> None:
        super().__init__(doc, name=name, spans=spans, attrs={"featlex": True})
        self._tokens = len(doc)
        self._places = [(span.start_char, span.end_char, span.label) for span in spans]

    def _followed(self) -> Any:
        doc = self.doc
        if len(doc) != self._tokens and len(self) == len(self._places):
            self._tokens = len(doc)
            for i, place in enumerate(self._places):
                self[i] = doc.char_span(*place, alignment_mode="expand")  # type: ignore[index]
        return super()

    def __iter__(self) -> Iterator[Span]:
        return map(self._followed().__getitem__, range(len(self)))

    def __getitem__(self, i: int) -> Span:
        return self._followed().__getitem__(i)

    def to_bytes(self) -> bytes:
        return self._followed().to_bytes()

    def copy(self, doc: Any = None) -> SpanGroup:
        return self._followed().copy(doc)
