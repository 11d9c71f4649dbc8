"""`featlex report`."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, echo

from ..errors import FeatlexError, file_error
from ..outputs import check_output
from . import options as o
from .inputs import any_lexicon, jobs_from, reviews_from


def report(
    pipeline: o.Pipeline,
    output: o.Output,
    reviews: Annotated[
        list[Path] | None,
        Argument(help="Reviews, or what `extract` wrote. With none, the lexicon alone."),
    ] = None,
    by: Annotated[
        str | None, Option(help="A column to compare by. Dates are grouped into months.")
    ] = None,
    title: Annotated[str | None, Option(help="The page's heading.")] = None,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    text_column: o.TextColumn = None,
    title_column: o.TitleColumn = None,
    rating_column: o.RatingColumn = None,
) -> None:
    """Write one HTML page with the praise, the complaints and the lexicon."""
    import spacy_featlex as api

    from ..corpus import has_annotations
    from ..corpus.annotation_stream import stream_annotations
    from ..report.page import write_report

    check_output(output, [pipeline, *(reviews or [])])
    if output.is_dir():
        raise file_error(output, None, "this is a folder: name a file to write")
    if output.suffix.lower() not in (".html", ".htm"):
        raise file_error(output, None, "a report's name must end in .html")
    if by is not None and not reviews:
        raise FeatlexError("--by compares reviews: give some after the pipeline")
    lexicon = any_lexicon(pipeline)

    def is_extracted(path: Path) -> bool:
        # A pipe can be opened only once, so it cannot be looked into first.
        can_look = path.is_file() or path.is_dir() or str(path) == "-"
        return isinstance(lexicon, api.Lexicon) and can_look and has_annotations(path)

    def texts(runs: list[tuple[bool, list[Path]]]) -> Iterator[Any]:
        for has_opinions, paths in runs:
            if has_opinions:
                echo(f"Taking the opinions in {', '.join(map(str, paths))} as they are", err=True)
                yield from stream_annotations(*paths, rating=rating_column)
            else:
                read = reviews_from(paths, text_column, title_column, rating_column)
                yield from api.extract(pipeline, read, jobs=jobs_from(jobs), scheduler=scheduler)

    runs = [(key, list(paths)) for key, paths in groupby(reviews or [], is_extracted)]
    write_report(lexicon, texts(runs), output=output, by=by, title=title)
    echo(f"Wrote {output}")
