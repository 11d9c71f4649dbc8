"""Reading annotated opinions, in whichever format they come."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from ...errors import FeatlexError, file_error, logger
from ...records import Review
from ..choosing import Chooser
from ..columns import STARS
from ..docbins import read_docs
from ..layouts import SAMPLE_ROWS
from ..ratings import find_scale
from ..tables.cells import keyword, parse_number, part_name
from ..tables.reading import Table, kind_of, open_tables, say_read
from ..tables.sources import Source, find_sources
from .objects import annotated_doc, annotated_record
from .placing import Placer
from .quadruples import line_reader
from .semeval_xml import read_xml
from .sheets import PARTS, read_sheet


def read_annotations(*paths: str | Path) -> list[Review]:
    """Read files and folders of annotations. What cannot be placed is counted in a warning."""
    return list(stream_annotations(*paths))


def stream_annotations(*paths: str | Path, rating: str | None = None) -> Iterator[Review]:
    """As `read_annotations`, a text at a time. `rating` names the column with the ratings."""
    for source in chain.from_iterable(map(find_sources, paths)):
        placer, taken = Placer(source), 0
        for text in with_ratings(_numbered_texts(source, placer), source, rating):
            taken, text.source = taken + 1, source.name
            yield text
        if not taken:
            raise file_error(source, None, "there is no annotated text in it")
        placer.report()
        say_read(source, taken, placer.skipped, "texts")


def has_annotations(path: str | Path) -> bool:
    """Whether a file has opinions, as `featlex extract` writes them, judged by how it starts."""
    source = find_sources(path)[0]
    kind = kind_of(source, _is_part)
    if kind == ".spacy":
        texts = islice(_numbered_texts(source, Placer(source)), SAMPLE_ROWS)
        return any(text.opinions for _, text in texts)
    if kind == ".xml" or line_reader(source, kind):
        return True
    names = _first_names(_tables(source, kind))
    # Not by synonyms: labelled reviews may have a sentiment and a category too.
    has_parts = "polarity" in map(part_name, names) and names & {"feature", "words", "aspect"}
    return bool(has_parts) or (kind in (".json", ".parquet") and "opinions" in names)


def with_ratings(
    texts: Iterable[tuple[int, Review]], source: object, wish: str | None = None
) -> Iterator[Review]:
    """Give each text the rating in its other columns. Only finding a scale holds them all."""
    texts = iter(texts)
    held = list(islice(texts, SAMPLE_ROWS))
    unrated = [text.columns for _, text in held if text.rating is None]
    if unrated and (wish or not any(STARS in row for row in unrated)) and len(unrated) == len(held):
        try:
            if column := Chooser(unrated, source).named("rating", wish):
                held += texts
                cells = [(line, text.columns.get(column)) for line, text in held]
                scale = find_scale(cells, column, source)
                for line, text in held:
                    cell = text.columns.get(column)
                    text.rating = scale.stars(cell, source, line) if scale else None
        except FeatlexError as error:
            if wish:
                raise
            logger.warning(f"{error}. The ratings are left out")  # The opinions are still good.
    for _, text in chain(held, texts):
        if STARS in text.columns and not wish:
            text.rating = parse_number(text.columns.pop(STARS))
        yield text


def _is_part(name: str) -> bool:
    return part_name(name) in PARTS


def _tables(source: Source, kind: str) -> list[Table]:
    return open_tables(source, kind, _is_part, lambda name: part_name(name) in ("text", "sentence"))


def _first_names(tables: list[Table]) -> set[str]:
    return {keyword(name) for t in tables[:1] for _, row in islice(t.rows(), 1) for name in row}


def _numbered_texts(source: Source, placer: Placer) -> Iterator[tuple[int, Review]]:
    kind = kind_of(source, _is_part)
    if kind == ".spacy":
        for number, doc in enumerate(read_docs(source), 1):
            yield number, annotated_doc(number, doc, placer)
    elif kind == ".xml":
        yield from read_xml(source, placer)
    elif reader := line_reader(source, kind):
        lines = ((number, line.rstrip("\r\n")) for number, line in source.lines() if line.strip())
        yield from ((number, reader(number, line, placer)) for number, line in lines)
    else:
        tables = _tables(source, kind)
        names = _first_names(tables)
        if kind in (".json", ".parquet") and ("opinions" in names or "polarity" not in names):
            yield from ((n, annotated_record(n, row, placer)) for n, row in tables[0].rows())
        else:
            yield from read_sheet(lambda: chain.from_iterable(t.rows() for t in tables), placer)
        placer.skipped += sum((table.skipped for table in tables), Counter())
