"""Reading reviews and labelled documents."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path

from ..errors import file_error, logger
from .columns import Columns
from .docbins import doc_review, read_docs
from .formats import Kind, kind_of
from .headers import Row
from .layouts import Layout, find_layout
from .records import Review
from .semeval_xml import xml_reviews
from .sources import Source, find_sources
from .tables import Table, open_tables


def read_reviews(
    *paths: str | Path, columns: Columns | None = None, labelled: bool = False
) -> "Reviews":
    """Stream the documents in files and folders, as often as wanted. "-" is standard input.

    With `labelled`, each has a label, if need be from its rating.
    """
    said: set[str] = set()
    wish = columns or Columns()
    return Reviews([ReviewFile(source, wish, labelled, said) for source in find_sources(paths)])


@dataclass
class Reviews:
    files: list["ReviewFile"]

    def __iter__(self) -> Iterator[Review]:
        return chain.from_iterable(self.files)


@dataclass
class ReviewFile:
    """One file's reviews. `said` holds what the user has been told, so that it is told once."""

    source: Source
    wish: Columns
    labelled: bool
    said: set[str] = field(default_factory=set)
    layouts: dict[str, Layout | None] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Review]:
        return self.checked(self._reviews())

    @cached_property
    def kind(self) -> Kind:
        return kind_of(self.source, self.wish.knows)

    def tables(self) -> list[Table]:
        return open_tables(self.source, self.kind, self.wish.knows, self.wish.is_text)

    def layout(self, table: Table) -> Layout | None:
        if table.name not in self.layouts:
            self._choose(table)
        return self.layouts[table.name]

    def convert(self, table: Table, rows: Iterable[tuple[int, Row]]) -> Iterator[Review]:
        layout, textless = self.layout(table), 0
        for line, row in rows:
            assert layout
            if layout.is_outgrown(row):
                layout = self._choose(table, *layout.later_rows, row) or layout
            if review := layout.review(line, row):
                yield review
            elif table.header is None and layout.text not in row:
                textless += 1
        if layout and textless:
            self._warn(f"skipped {textless} records that have no {layout.text!r}")

    def checked(self, reviews: Iterable[Review]) -> Iterator[Review]:
        kept = unlabelled = 0
        for review in reviews:
            if self.labelled and review.label is None:
                unlabelled += 1
            else:
                kept += 1
                yield review
        if unlabelled and not kept:
            raise file_error(self.source, None, "no document has a label")
        if unlabelled:
            self._warn(f"skipped {unlabelled} documents that have no label")
        elif not kept:
            self._warn("there is no text in it")

    def _reviews(self) -> Iterator[Review]:
        if self.kind is Kind.DOCBIN:
            return filter(None, map(doc_review, read_docs(self.source)))
        if self.kind is Kind.XML:
            texts = (Review(review.text, id=review.id) for review in xml_reviews(self.source))
            return (review for review in texts if review.text.strip())
        return chain.from_iterable(self.convert(table, table.rows()) for table in self.tables())

    def _choose(self, table: Table, *more: Row) -> Layout | None:
        layout = find_layout(table.rows, table.name, self.wish, self.labelled, more)
        self.layouts[table.name] = layout
        if layout:
            choice = str(layout)
            if table.header and table.header.line != 1:
                line = table.header.line
                choice += f"; header on line {line}" if line else "; no header"
            if self.kind is not Kind.WORKBOOK and not self.source.encoding.startswith(
                ("utf", "ascii")
            ):
                choice += f"; read as {self.source.encoding}"
            # The files of a folder are mostly alike, and may be thousands.
            key = choice if self.source.member else f"{table.name}: {choice}"
            if key not in self.said:
                self.said.add(key)
                logger.info(f"{table.name}: {choice}")
        return layout

    def _warn(self, problem: str) -> None:
        if (message := f"{self.source}: {problem}") not in self.said:
            self.said.add(message)
            logger.warning(message)
