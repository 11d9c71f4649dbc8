"""The commands that go from reviews to findings."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated

from typer import Argument, echo

import spacy_featlex as featlex

from ..corpus.annotations.reading import has_annotations, stream_annotations
from ..corpus.annotations.writing import EXTRACTED_SUFFIXES, write_extracted
from ..lexicon.lexicon import Lexicon
from ..records import OTHER, Review
from ..report.summary import Summary
from ..storage.safe_writes import check_suffix
from . import options as o
from .inputs import ByFile, any_lexicon, title_of
from .shell import print_table, refuse_unused

_FEATURES_SHOWN = 15


def extract(
    pipeline: o.Pipeline,
    reviews: o.ReviewFiles,
    writing: o.Writing,
    reading: o.Reading,
    running: o.Running,
) -> None:
    """Write each document's opinions, or its class, to .jsonl, .csv or .xlsx, and sum them up."""
    check_suffix(writing.output, EXTRACTED_SUFFIXES)
    writing.check("opinions", pipeline, reviews)
    summary = Summary()

    def counted() -> Iterator[Review]:
        for text in featlex.extract(pipeline, reading.read(*reviews), **running.options):
            summary.add(text)
            yield text

    write_extracted(counted(), writing.output, force=writing.force)
    echo(f"Wrote {summary.total + summary.copies.count:,} documents to {writing.output}")
    rows = [
        [r["feature"], r["reviews"], r["positive"], r["negative"]]
        + [", ".join(r[side])[:36] for side in ("praise", "complaints")]
        for n, r in enumerate(summary.rows())
        if n < _FEATURES_SHOWN or r["feature"] == OTHER
    ]
    if summary.labels:
        print_table(["Class", "Documents"], summary.labels.most_common())
    else:
        print_table(
            ["Feature", "Reviews", "Praise", "Complaints", "Praised as", "Faulted as"], rows
        )


def report(
    pipeline: o.Pipeline,
    writing: o.Writing,
    reading: o.Reading,
    running: o.Running,
    comparing: o.Comparing,
    reviews: Annotated[
        list[Path] | None, Argument(help="Reviews, or what `extract` wrote.")
    ] = None,
) -> None:
    """Write one HTML page with the themes, what changed, and the lexicon."""
    writing.check("report", pipeline, reviews)
    check_suffix(writing.output, [".html", ".htm"])
    if not reviews:
        refuse_unused(
            "with no reviews after the pipeline",
            **vars(comparing) | vars(reading) | {"title": None},
        )
    lexicon = any_lexicon(pipeline)

    def is_extracted(path: Path) -> bool:
        # A pipe can be opened only once, so it cannot be looked into first.
        can_look = path.is_file() or path.is_dir() or str(path) == "-"
        return isinstance(lexicon, Lexicon) and can_look and has_annotations(path)

    def texts(*given: Path) -> Iterator[Review]:
        for has_opinions, paths in groupby(given, is_extracted):
            if has_opinions:
                yield from stream_annotations(*paths, rating=reading.rating_column)
            else:
                yield from featlex.extract(pipeline, reading.read(*paths), **running.options)

    read = ByFile(reviews or [], texts, comparing.by)
    comparing.by, comparing.title = read.by, comparing.title or title_of(reviews or [])
    featlex.write_report(lexicon, read, **vars(comparing), **vars(writing))
    echo(f"Wrote {writing.output}")
