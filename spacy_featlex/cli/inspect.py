"""The commands that look into a lexicon, or hand it over."""

from typing import Annotated

from typer import Argument, Option, echo

from ..outputs import check_output
from . import options as o
from .inputs import any_lexicon, opinion_lexicon, saved_rules
from .printing import printable


def explain(
    pipeline: o.Pipeline,
    term: Annotated[str, Argument(help="A word or phrase.")],
    feature: o.Feature = None,
) -> None:
    """Tell why a term has its value."""
    import spacy_featlex as api

    text = api.explain(any_lexicon(pipeline), term, feature, rules=saved_rules(pipeline))
    echo("\n".join(map(printable, text.splitlines())))


def review(
    pipeline: o.Pipeline,
    output: o.Output,
    limit: Annotated[int, Option(min=1, help="How many terms to list.")] = 50,
) -> None:
    """Write the terms most worth checking to .csv or .xlsx, for `build --corrections`."""
    from ..report.reviewing import terms_to_review, write_review

    check_output(output, [pipeline])
    rows = terms_to_review(opinion_lexicon(pipeline), limit)
    write_review(rows, output)
    echo(f"Wrote {len(rows)} terms to {output}. Fill in `orientation` where `current` is wrong:")
    echo("a number from -1 to 1, or 0 for a word that is no opinion.")


def export(pipeline: o.Pipeline, output: o.Output, feature: o.Feature = None) -> None:
    """Write the lexicon as .csv, .tsv or .xlsx, or as .txt in VADER's format."""
    import spacy_featlex as api

    check_output(output, [pipeline])
    api.export(any_lexicon(pipeline), output, feature=feature)
    echo(f"Wrote {output}")
