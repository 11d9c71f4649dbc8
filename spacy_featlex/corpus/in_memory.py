"""What the public functions accept in place of files: strings, dicts and Docs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, starmap
from os import PathLike
from typing import Any

from spacy.tokens import Doc

from ..errors import FeatlexError, file_error
from ..records import Review
from .annotations.objects import annotated_doc, annotated_record
from .annotations.placing import Placer
from .annotations.reading import with_ratings
from .columns import Columns
from .docbins import doc_review
from .layouts import SAMPLE_ROWS, Layout
from .tables.cells import clean_text

_SOURCE = "<input>"


def as_reviews(items: Iterable[Any]) -> Iterator[Review]:
    """Accept strings, dicts, Docs and Reviews, and skip the empty ones."""
    numbered = _numbered(items, "read_reviews")
    layout: Layout | None = None
    while entry := next(numbered, None):
        number, item = entry
        if isinstance(item, Mapping):
            if layout is None or layout.is_outgrown(item):  # type: ignore[arg-type]
                # A stream can be read only once, so its scale comes from what is near.
                ahead = [entry, *islice(numbered, SAMPLE_ROWS)]
                numbered = chain(ahead[1:], numbered)
                known = enumerate(items, 1) if isinstance(items, Sequence) else ahead
                rows = [(n, row) for n, row in known if isinstance(row, dict)] or [entry]
                later = [*(layout.later if layout else ()), dict(item)]
                layout = Layout(rows.__iter__, _SOURCE, Columns(), False, later)
            item = layout.review(number, dict(item))
        elif isinstance(item, str):
            item = Review(clean_text(item))
        elif isinstance(item, Doc):
            item = doc_review(item)
        elif not (isinstance(item, Review) or item is None or item != item):  # pandas' NaN
            raise _unexpected(number, item, "a string, dict, Doc or Review")
        if isinstance(item, Review) and item.text.strip():
            yield item


def as_annotated(items: Iterable[Any]) -> Iterator[Review]:
    """Accept dicts in the annotation format, Docs with opinions, and what `extract` yields."""
    placer = Placer(_SOURCE)

    def convert(number: int, item: Any) -> tuple[int, Review]:
        if isinstance(item, dict):
            return number, annotated_record(number, item, placer)
        if isinstance(item, Doc):
            return number, annotated_doc(number, item, placer)
        if isinstance(item, Review):
            return number, item
        raise _unexpected(number, item, "a dict, Doc or Review")

    yield from with_ratings(starmap(convert, _numbered(items, "read_annotations")), _SOURCE)
    placer.report()


def _numbered(items: Iterable[Any], reader: str) -> Iterator[tuple[int, Any]]:
    if isinstance(items, str | bytes | Mapping | PathLike | Doc):
        raise FeatlexError(f"expected a list of documents, not one. For a file, use {reader}(path)")
    if hasattr(items, "to_dict") and hasattr(items, "columns"):  # A DataFrame yields its header.
        items = items.to_dict("records")
    for number, item in enumerate(items, 1):
        is_row = isinstance(item, Mapping)
        yield number, {str(key): cell for key, cell in item.items()} if is_row else item


def _unexpected(number: int, item: Any, expected: str) -> FeatlexError:
    return file_error(_SOURCE, number, f"expected {expected}, found {type(item).__name__}")
