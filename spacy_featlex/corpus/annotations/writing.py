"""Opinions as rows for a data frame, and as the files that `featlex extract` writes."""

import json
import tempfile
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ...records import Placed, Review
from ...storage.safe_writes import check_suffix, named_on_failure, replace_file
from ..columns import CARRIED, STARS
from ..in_memory import as_annotated
from ..tables.headers import Row
from ..tables.writing import TABLE_SUFFIXES, write_table
from .objects import RECORD_PARTS
from .sheets import PARTS

EXTRACTED_SUFFIXES = (".jsonl", *TABLE_SUFFIXES)
_encode = json.JSONEncoder(ensure_ascii=False, default=str).encode


def opinion_rows(docs: Iterable[Any]) -> list[Row]:
    """A dict for each opinion, and one for a document with none, ready for `pandas.DataFrame`."""
    numbered = enumerate(as_annotated(docs), 1)
    return [row | {"id": text.id or str(n)} for n, text in numbered for row in _rows(text)]


def _carried(text: Review, taken: Iterable[str]) -> Row:
    """The rating, and the input's other columns, renamed where one of ours has the name."""
    ours = {*taken, "opinions", STARS, *text.classes}
    carried = {CARRIED + k if k.lower() in ours else k: cell for k, cell in text.columns.items()}
    return carried if text.rating is None else carried | {STARS: round(text.rating, 3)}


def _rows(text: Review) -> Iterator[Row]:
    start, carried = {"id": text.id, "text": text.text}, _carried(text, PARTS)
    if verdict := text.classes:
        score, terms = verdict["cats"][verdict["label"]], ", ".join(verdict["terms"])
        yield {**start, "label": verdict["label"], "score": score, "terms": terms, **carried}
    elif not text.opinions:
        yield {**dict.fromkeys(PARTS), **start, **carried}
    for opinion in text.opinions:
        places = opinion.extent, opinion.target
        offsets = (at for place in places for at in place or (None, None))
        verdict_cells = opinion.feature, opinion.polarity, opinion.score
        sentence = (text.quote(opinion.sent) or "").strip() or None
        cells = *start.values(), *verdict_cells, *map(text.quote, places), *offsets, sentence
        cells += opinion.request or None, opinion.sign_from, opinion.theme
        yield dict(zip(PARTS, cells, strict=True)) | carried


def opinion_record(opinion: Placed) -> Row:
    return {name: getattr(opinion, name) for name in RECORD_PARTS}


def written_on_the_way(texts: Iterable[Review], path: Path) -> Iterator[Review]:
    with path.open("wb") as file:
        for text in texts:
            opinions = list(map(opinion_record, text.opinions))
            record = {"id": text.id, "text": text.text, "opinions": opinions}
            record |= text.classes or {"themes": text.themes}
            file.write((_encode(record | _carried(text, record)) + "\n").encode(errors="replace"))
            yield text


def write_extracted(texts: Iterable[Review], path: str | Path, *, force: bool = False) -> None:
    """Stream to .jsonl, a line a document, or to a table, a row an opinion."""
    if check_suffix(path, EXTRACTED_SUFFIXES) == ".jsonl":
        with replace_file(path, "opinions", force=force) as scratch:
            deque(written_on_the_way(texts, scratch), maxlen=0)
        return
    # A column may first appear in the last review, so the rows wait on disk for the header.
    header: Row = {}
    with (
        named_on_failure(path),
        tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as spool,
    ):
        for text in texts:
            for number, row in enumerate(_rows(text)):
                header |= dict.fromkeys(row)
                spool.write(_encode(row | {"text": None} if number else row) + "\n")
        spool.seek(0)
        names = list(header or PARTS)
        rows = ([row.get(name) for name in names] for row in map(json.loads, spool))
        write_table(path, names, rows, "opinions", force=force)
