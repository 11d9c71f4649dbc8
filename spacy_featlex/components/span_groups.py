"""A span group that follows its text through a merge or a split."""

import struct
from collections.abc import Iterator, Sequence
from typing import Any

import srsly
from spacy.tokens import Doc, Span, SpanGroup

_SPAN_RECORD = ">QQQllll"  # as in spaCy's files: id, kb_id, label, and token and character offsets


class AnchoredSpans(SpanGroup):
    """A plain group keeps its token indices, so after a merge it misleads or fails to save."""

    def __init__(self, doc: Doc, name: str, spans: Sequence[Span]) -> None:
        super().__init__(doc, name=name, spans=spans)
        self._tokens = len(doc)

    def _follow(self) -> None:
        doc = self.doc
        if len(doc) != self._tokens:
            self._tokens = len(doc)
            # A stale Span may lie past the end, and cannot be made. Its record can still be read.
            for i, record in enumerate(srsly.msgpack_loads(super().to_bytes())["spans"]):
                _, _, label, _, _, start, end = struct.unpack(_SPAN_RECORD, record)
                self[i] = doc.char_span(start, end, label, alignment_mode="expand")  # type: ignore[index]

    def __iter__(self) -> Iterator[Span]:
        self._follow()
        return map(super().__getitem__, range(len(self)))

    def __getitem__(self, i: int) -> Span:
        self._follow()
        return super().__getitem__(i)

    def to_bytes(self) -> bytes:
        self._follow()
        return super().to_bytes()

    def copy(self, doc: Any = None) -> SpanGroup:
        self._follow()
        return super().copy(doc)
