"""`featlex extract`."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from typer import echo

from ..outputs import check_output
from . import options as o
from .inputs import jobs_from, reviews_from
from .printing import print_table

_FEATURES_SHOWN = 15


def extract(
    pipeline: o.Pipeline,
    reviews: o.ReviewFiles,
    output: o.Output,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    text_column: o.TextColumn = None,
    title_column: o.TitleColumn = None,
    rating_column: o.RatingColumn = None,
) -> None:
    """Write each document's opinions, or its class, to .jsonl, .csv or .xlsx, and sum them up."""
    import spacy_featlex as api

    from ..report.rows import write_extracted
    from ..report.summary import Summary

    check_output(output, [pipeline, *reviews])
    summary, labels = Summary(), Counter[str]()

    def counted() -> Iterator[Any]:
        read = reviews_from(reviews, text_column, title_column, rating_column)
        for text in api.extract(pipeline, read, jobs=jobs_from(jobs), scheduler=scheduler):
            labels.update([text.classes["label"]] if text.classes else [])
            yield summary.add(text)

    write_extracted(counted(), output)
    echo(f"Wrote {summary.total:,} documents to {output}\n")
    if labels:
        print_table(["Class", "Documents"], labels.most_common())
        return
    print_table(
        ["Feature", "Reviews", "Praise", "Complaints", "Praised as", "Faulted as"],
        (
            [
                *(row[key] for key in ("feature", "reviews", "positive", "negative")),
                *(", ".join(row[key])[:36] for key in ("praise", "complaints")),
            ]
            for row in summary.rows()[:_FEATURES_SHOWN]
        ),
    )
