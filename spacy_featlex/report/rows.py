"""Opinions as rows for a data frame, and as the files that `featlex extract` writes."""

import json
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..corpus import AnnotatedOpinion, AnnotatedText, as_annotated, write_table
from ..corpus.opinion_rows import PARTS
from ..errors import file_error
from ..learn.extracting import Extracted
from ..outputs import replace_file

Row = dict[str, Any]
_OPINION_COLUMNS = [
    *("id", "text", "feature", "polarity", "score", "words", "target"),
    *("words_start", "words_end", "target_start", "target_end", "sentence"),
]
_encode = json.JSONEncoder(ensure_ascii=False, default=str).encode


def as_extracted(items: Iterable[Any]) -> Iterator[AnnotatedText]:
    """Accept Docs with opinions, what `extract` yields, and annotations."""
    for number, item in enumerate(items, 1):
        if isinstance(item, Doc):
            yield Extracted(item.text, [], str(number)).add(item)
        else:
            yield from as_annotated([item])


def opinion_rows(docs: Iterable[Any]) -> list[Row]:
    """A dict for each opinion, ready for `pandas.DataFrame`."""
    return [row for text in as_extracted(docs) if text.opinions for row in _rows(text)]


def _carried(text: AnnotatedText, taken: Iterable[str]) -> Row:
    """The input's other columns, renamed where one of ours has the name."""
    ours = {*taken, "opinions", *getattr(text, "classes", ())}
    return {f"input_{k}" if k.lower() in ours else k: cell for k, cell in text.columns.items()}


def _rows(text: AnnotatedText) -> Iterator[Row]:
    start: Row = {"id": text.id, "text": text.text}
    carried = _carried(text, PARTS)
    if classes := getattr(text, "classes", None):
        label = classes["label"]
        yield {
            **start,
            "label": label,
            "score": classes["cats"][label],
            "terms": ", ".join(classes["terms"]),
            **carried,
        }
    elif not text.opinions:
        yield {**dict.fromkeys(_OPINION_COLUMNS), **start, **carried}
    sentences = getattr(text, "sentences", None) or [None] * len(text.opinions)
    for opinion, sentence in zip(text.opinions, sentences, strict=True):
        spans = {
            "words": opinion.extent,
            "target": opinion.target,
        }
        row = {
            **start,
            "feature": opinion.feature,
            "polarity": opinion.polarity,
            "score": opinion.score,
        }
        row |= {name: text.text[slice(*span)] if span else None for name, span in spans.items()}
        for name, span in spans.items():
            row[f"{name}_start"], row[f"{name}_end"] = span or (None, None)
        yield {
            **row,
            "sentence": text.text[slice(*sentence)].strip() if sentence else None,
            **carried,
        }


def _record(text: AnnotatedText) -> Row:
    def plain(opinion: AnnotatedOpinion) -> Row:
        return {name: getattr(opinion, name) for name in opinion.__slots__}

    opinions = list(map(plain, text.opinions))
    classes = getattr(text, "classes", {})
    return {
        "id": text.id,
        "text": text.text,
        "opinions": opinions,
        **classes,
        **_carried(text, ("id", "text")),
    }


def check_extracted_path(path: str | Path) -> None:
    if Path(path).suffix.lower() not in (".jsonl", ".csv", ".tsv", ".xlsx"):
        raise file_error(path, None, "the name must end in .jsonl, .csv, .tsv or .xlsx")


def write_extracted(texts: Iterable[AnnotatedText], path: str | Path) -> None:
    """Stream to .jsonl, a line a document, or to a table, a row an opinion."""
    check_extracted_path(path)
    if Path(path).suffix.lower() == ".jsonl":
        with (
            replace_file(path) as scratch,
            scratch.open("w", encoding="utf-8", errors="replace") as file,
        ):
            file.writelines(_encode(_record(text)) + "\n" for text in texts)
        return
    # A column may first appear in the last review, so the rows wait on disk for the header.
    header: Row = {}
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as spool:
        for row in (row for text in texts for row in _rows(text)):
            header |= dict.fromkeys(row)
            spool.write(_encode(row) + "\n")
        spool.seek(0)
        names = list(header) or _OPINION_COLUMNS
        write_table(
            path, names, ([row.get(name) for name in names] for row in map(json.loads, spool))
        )
