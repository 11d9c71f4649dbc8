"""Reading annotated opinions, in whichever format they come."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from ..errors import FeatlexError, file_error, logger
from .cells import keyword
from .columns import Chooser
from .docbins import read_docs
from .formats import Kind, kind_of
from .headers import Row
from .layouts import SAMPLE_ROWS, stars
from .opinion_records import annotated_doc, annotated_record, part_name
from .opinion_rows import PARTS, read_rows
from .placing import Placer
from .quadruples import line_reader, read_lines
from .ratings import find_scale
from .records import AnnotatedText
from .semeval_xml import read_xml
from .sources import Source, find_sources
from .tables import open_tables


def read_annotations(*paths: str | Path) -> list[AnnotatedText]:
    """Read files and folders of annotations. What cannot be placed is counted in a warning."""
    texts = []
    for source in find_sources(paths):
        placer = Placer(source)
        found = list(numbered_texts(source, placer))
        if not found:
            raise file_error(source, None, "there is no annotated text in it")
        with_ratings(found, source)
        placer.report()
        texts += [text for _, text in found]
    return texts


def has_annotations(path: str | Path) -> bool:
    """Whether a file has opinions, as `featlex extract` writes them, judged by how it starts."""
    source = find_sources([path])[0]
    kind = kind_of(source, is_part)
    if kind is Kind.DOCBIN:
        docs = enumerate(islice(read_docs(source), SAMPLE_ROWS))
        return any(annotated_doc(n, doc, Placer(source)).opinions for n, doc in docs)
    if kind is Kind.XML or (kind not in (Kind.WORKBOOK, Kind.JSON) and line_reader(source)):
        return True
    names = _first_names(source, kind)
    if kind is Kind.JSON and "opinions" in names:
        return True
    # Not by synonyms: labelled reviews may have a sentiment and a category too.
    return "polarity" in map(part_name, names) and bool(names & {"feature", "words", "aspect"})


def with_ratings(texts: list[tuple[int, AnnotatedText]], source: object) -> None:
    """Set each text's rating from its other columns, as for a review."""
    names = dict.fromkeys(name for _, text in texts for name in text.columns)
    sample = [names, *(text.columns for _, text in texts[:SAMPLE_ROWS])]
    try:
        column = Chooser(sample, source).named("rating", None)
        cells = [(line, text.columns.get(column or "")) for line, text in texts]
        if column and (scale := find_scale(cells, column, source)):
            for (line, cell), (_, text) in zip(cells, texts, strict=True):
                text.rating = stars(scale, cell, source, line)
    except FeatlexError as error:  # The opinions are good without them.
        logger.warning(f"{error}. The ratings are left out")


def is_part(name: str) -> bool:
    return part_name(name) in PARTS


def numbered_rows(source: Source, kind: Kind) -> Iterator[tuple[int, Row]]:
    tables = open_tables(
        source, kind, is_part, lambda name: part_name(name) in ("text", "sentence")
    )
    return chain.from_iterable(table.rows() for table in tables)


def _first_names(source: Source, kind: Kind) -> set[str]:
    return {keyword(name) for _, row in islice(numbered_rows(source, kind), 1) for name in row}


def numbered_texts(source: Source, placer: Placer) -> Iterable[tuple[int, AnnotatedText]]:
    kind = kind_of(source, is_part)
    if kind is Kind.DOCBIN:
        return ((n, annotated_doc(n, doc, placer)) for n, doc in enumerate(read_docs(source), 1))
    if kind is Kind.XML:
        return read_xml(source, placer)
    if kind not in (Kind.WORKBOOK, Kind.JSON) and (reader := line_reader(source)):
        return read_lines(source, reader, placer)
    rows = numbered_rows(source, kind)
    if kind is Kind.JSON:
        names = _first_names(source, kind)
        if "opinions" in names or "polarity" not in names:
            return ((line, annotated_record(line, row, placer)) for line, row in rows)
    return read_rows(rows, placer)
