"""What the public functions accept in place of files: strings, dicts and Docs."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from os import PathLike
from typing import Any

from ..errors import FeatlexError, file_error
from .annotations import with_ratings
from .cells import clean_text
from .columns import Columns
from .docbins import doc_review
from .headers import Row
from .layouts import SAMPLE_ROWS, Layout, find_layout
from .opinion_records import annotated_doc, annotated_record
from .placing import Placer
from .records import AnnotatedText, Review

_SOURCE = "<input>"


def as_reviews(items: Iterable[Any]) -> Iterator[Review]:
    """Accept strings, dicts, Docs and Reviews, and skip the empty ones."""
    numbered = _numbered(items, "read_reviews")
    layout: Layout | None = None
    while entry := next(numbered, None):
        number, item = entry
        review: Review | None
        if isinstance(item, Review):
            review = item
        elif isinstance(item, str):
            review = Review(clean_text(item))
        elif isinstance(item, Mapping):
            row = _row(item)
            if layout is None or layout.is_outgrown(row):
                # A stream can be read only once, so its scale comes from what is near.
                ahead = [entry, *islice(numbered, SAMPLE_ROWS)]
                numbered = chain(ahead[1:], numbered)
                layout = _layout(items, ahead, row, layout)
            review = layout.review(number, row)
        elif _is_doc(item):
            review = doc_review(item)
        elif item is None or (isinstance(item, float) and item != item):  # pandas' empty cell.
            review = None
        else:
            raise _unexpected(number, item, "a string, dict, Doc or Review")
        if review and review.text:
            yield review


def as_annotated(items: Iterable[Any]) -> Iterator[AnnotatedText]:
    """Accept dicts in the annotation format, Docs with span groups, and AnnotatedTexts."""
    placer = Placer(_SOURCE)
    texts, converted = [], []
    for number, item in _numbered(items, "read_annotations"):
        if isinstance(item, Mapping):
            item = annotated_record(number, _row(item), placer)
            converted.append((number, item))
        elif _is_doc(item):
            item = annotated_doc(number, item, placer)
        elif not isinstance(item, AnnotatedText):
            raise _unexpected(number, item, "a dict, Doc or AnnotatedText")
        texts.append(item)
    with_ratings(converted, _SOURCE)
    placer.report()
    return iter(texts)


def _numbered(items: Iterable[Any], reader: str) -> Iterator[tuple[int, Any]]:
    if isinstance(items, str | bytes | Mapping | PathLike) or _is_doc(items):
        raise FeatlexError(f"expected a list of documents, not one. For a file, use {reader}(path)")
    if hasattr(items, "to_dict") and hasattr(items, "columns"):  # A DataFrame yields its header.
        items = items.to_dict("records")
    return enumerate(items, 1)


def _layout(
    items: Iterable[Any], ahead: list[tuple[int, Any]], row: Row, earlier: Layout | None
) -> Layout:
    def rows() -> Iterator[tuple[int, Row]]:
        numbered = enumerate(items, 1) if isinstance(items, Sequence) else ahead
        return ((number, _row(item)) for number, item in numbered if isinstance(item, Mapping))

    more = [*earlier.later_rows, row] if earlier else [row]
    layout = find_layout(rows, _SOURCE, Columns(), labelled=False, more=more)
    assert layout
    return layout


def _row(item: Mapping[Any, Any]) -> Row:
    return {str(key): value for key, value in item.items()}


def _is_doc(item: Any) -> bool:
    # There can be no Doc before spaCy is imported, and importing it takes a second.
    return "spacy.tokens" in sys.modules and isinstance(item, sys.modules["spacy.tokens"].Doc)


def _unexpected(number: int, item: Any, expected: str) -> FeatlexError:
    return file_error(_SOURCE, number, f"expected {expected}, found {type(item).__name__}")
