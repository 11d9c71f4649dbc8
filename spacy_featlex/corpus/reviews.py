"""Reading reviews and labelled documents."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..errors import file_error, logger
from ..records import Review
from .annotations.semeval_xml import xml_texts
from .columns import Columns
from .docbins import doc_review, read_docs
from .layouts import Layout
from .tables.headers import Row
from .tables.reading import Table, kind_of, open_tables, say_read
from .tables.sources import Source, find_sources


def read_reviews(
    *paths: str | Path, columns: Columns | None = None, labelled: bool = False
) -> "Reviews":
    """Stream the documents in files and folders, as often as wanted. "-" is standard input.

    With `labelled`, each has a label, if need be from its rating.
    """
    return Reviews(paths, columns or Columns(), labelled)


class Reviews:
    """Remembers each file's columns, and tells the user of them and of its rows only once."""

    def __init__(self, paths: tuple[str | Path, ...], wish: Columns, labelled: bool) -> None:
        self._inputs = [(path, find_sources(path)) for path in paths]
        self._wish, self._labelled = wish, labelled
        self._tables: dict[str, list[Table]] = {}
        self._layouts: dict[str, Layout] = {}
        self._said: set[str] = set()

    def __iter__(self) -> Iterator[Review]:
        for path, sources in self._inputs:
            taken, skipped = 0, Counter[str]()
            for review in (review for source in sources for review in self._read(source)):
                if isinstance(review, str):
                    skipped[review] += 1
                elif self._labelled and review.label is None:
                    skipped["with no label"] += 1
                else:
                    taken += 1
                    yield review
            if skipped["with no label"] and not taken:
                raise file_error(path, None, "no document has a label")
            if self._is_news(str(path)):
                say_read(path, taken, skipped)

    def _read(self, source: Source) -> Iterator[Review | str]:
        """Each row's review, or the reason why it has none."""
        if source.name not in self._tables:
            kind = kind_of(source, self._wish.knows)
            if kind in (".spacy", ".xml"):
                docs = map(doc_review, read_docs(source))
                reviews = docs if kind == ".spacy" else xml_texts(source)
                yield from (review if review.text.strip() else "with no text" for review in reviews)
                return
            wish = self._wish
            self._tables[source.name] = open_tables(source, kind, wish.knows, wish.is_text)
        for table in self._tables[source.name]:
            layout = self._layouts.get(table.name) or self._choose(source, table)
            for line, row in table.rows() if layout else ():
                assert layout
                if layout.is_outgrown(row):
                    layout = self._choose(source, table, *layout.later, row) or layout
                yield layout.review(line, row)
            yield from table.skipped.elements()

    def _choose(self, source: Source, table: Table, *later: Row) -> Layout | None:
        if not next(table.rows(), None):
            return None
        layout = Layout(table.rows, table.name, self._wish, self._labelled, later)
        choice = str(layout)
        if table.header and table.header.line != 1:
            line = table.header.line
            choice += f"; header on line {line}" if line else "; no header"
        if not (encoding := vars(source).get("encoding", "utf")).startswith(("utf", "ascii")):
            choice += f"; read as {encoding}"
        # The files of a folder are mostly alike, and may be thousands.
        if self._is_news(choice if source.member else f"{table.name}: {choice}"):
            logger.info(f"{table.name}: {choice}")
        self._layouts[table.name] = layout
        return layout

    def _is_news(self, message: str) -> bool:
        is_new = message not in self._said
        self._said.add(message)
        return is_new
