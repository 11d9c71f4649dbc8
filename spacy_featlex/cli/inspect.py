"""The commands that look into a lexicon, or hand it over."""

from typing import Annotated

from typer import Argument, Option, echo

import spacy_featlex as featlex

from ..corpus.tables.writing import write_table
from ..report.reviewing import REVIEW_COLUMNS
from . import options as o
from .inputs import any_lexicon, opinion_lexicon, saved_rules
from .shell import printable


def explain(
    pipeline: o.Pipeline,
    term: Annotated[str, Argument(help="A word or phrase.")],
    feature: o.Feature = None,
) -> None:
    """Tell why a term has its value."""
    told = featlex.explain(any_lexicon(pipeline), term, feature, rules=saved_rules(pipeline))
    echo(printable(told))


def review(
    pipeline: o.Pipeline,
    writing: o.Writing,
    limit: Annotated[int, Option(min=1, help="How many terms to list.")] = 50,
) -> None:
    """Write the terms most worth checking to .csv or .xlsx, for `build --corrections`."""
    writing.check("corrections sheet", pipeline)
    rows = [list(row.values()) for row in featlex.terms_to_review(opinion_lexicon(pipeline), limit)]
    write_table(writing.output, REVIEW_COLUMNS, rows, "corrections sheet", force=writing.force)
    echo(f"Wrote {len(rows)} terms to {writing.output}. Where `current` is wrong, fill in")
    echo("`orientation`: a number from -1 to 1, or 0 for a word that is no opinion.")


def export(pipeline: o.Pipeline, writing: o.Writing, feature: o.Feature = None) -> None:
    """Write the lexicon as .csv, .tsv or .xlsx, or as .txt in VADER's format."""
    writing.check("export", pipeline)
    featlex.export(any_lexicon(pipeline), writing.output, feature=feature, force=writing.force)
    echo(f"Wrote {writing.output}")
