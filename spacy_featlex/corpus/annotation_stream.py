"""Reading a large file of opinions, such as `featlex extract` writes, a text at a time."""

from collections.abc import Iterator
from itertools import chain, groupby, islice
from pathlib import Path

from ..errors import FeatlexError, logger
from .annotations import is_part, numbered_rows, numbered_texts
from .columns import Chooser
from .formats import Kind, kind_of
from .headers import Row
from .layouts import SAMPLE_ROWS, stars
from .opinion_rows import read_rows
from .placing import Placer
from .quadruples import line_reader
from .ratings import Scale, find_scale
from .records import AnnotatedText
from .sources import Source, find_sources


def stream_annotations(*paths: str | Path, rating: str | None = None) -> Iterator[AnnotatedText]:
    """As `read_annotations`, in bounded memory. `rating` names the column with the ratings.

    A table is held whole only if it has no ids, or sorting has parted the rows of a text.
    """
    for source in find_sources(paths):
        kind, placer = kind_of(source, is_part), Placer(source)
        has_rows = kind in (Kind.WORKBOOK, Kind.JSON) or not (
            kind in (Kind.DOCBIN, Kind.XML) or line_reader(source)
        )
        names, is_in_order = _survey(source, kind) if has_rows else ({}, False)
        if is_in_order and kind is not Kind.JSON:
            runs = groupby(numbered_rows(source, kind), key=lambda item: item[1]["id"])
            texts = (text for _, rows in runs for text in read_rows(rows, placer))
        else:
            texts = (text for text in numbered_texts(source, placer))
        first = list(islice(texts, SAMPLE_ROWS))
        sample = [names, *(text.columns for _, text in first)]
        column, scale = _ratings(source, kind, sample, rating) if has_rows else (None, None)
        for line, text in chain(first, texts):
            if column and scale:
                text.rating = stars(scale, text.columns.get(column), source, line)
            yield text
        placer.report()


def _survey(source: Source, kind: Kind) -> tuple[Row, bool]:
    """The names of the other columns, and whether each id's rows stand together."""
    names: Row = {}
    seen: set[int] = set()
    last, is_in_order = "", True
    for _, row in numbered_rows(source, kind):
        names |= dict.fromkeys(row)
        id_ = str(row.get("id") or "")
        is_in_order &= bool(id_) and (id_ == last or hash(id_) not in seen)
        seen.add(hash(last := id_))
    return {name: None for name in names if not is_part(name)}, is_in_order


def _ratings(
    source: Source, kind: Kind, sample: list[Row], wish: str | None
) -> tuple[str | None, Scale | None]:
    try:
        if column := Chooser(sample, source).named("rating", wish):
            cells = ((line, row.get(column)) for line, row in numbered_rows(source, kind))
            return column, find_scale(cells, column, source)
    except FeatlexError as error:
        if wish:
            raise
        logger.warning(f"{error}. The ratings are left out")
    return None, None
