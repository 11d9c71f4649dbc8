"""The commands that look into a lexicon, or hand it over."""

from typing import Annotated

from typer import Argument, Option, echo

import spacy_featlex as featlex

from ..corpus.annotations.writing import EXTRACTED_SUFFIXES, write_extracted
from ..corpus.tables.writing import write_table
from ..errors import FeatlexError
from ..report.reviewing import REVIEW_COLUMNS
from ..storage.safe_writes import check_suffix
from . import options as o
from .inputs import any_lexicon, opinion_lexicon, saved_rules
from .shell import printable


def explain(
    pipeline: o.Pipeline,
    term: Annotated[str, Argument(help="A word, phrase or sentence.")],
    feature: o.Feature = None,
) -> None:
    """Tell why a term has its value, and what gave each opinion in a sentence its sign."""
    lexicon, opinions = any_lexicon(pipeline), ""
    if (
        not feature
        and (pipeline / "featlex_opinions").exists()
        and (" " in term.strip() or term not in lexicon)
    ):
        opinions = featlex.explain_opinions(pipeline, term)
    try:
        terms = featlex.explain(lexicon, term, feature, rules=saved_rules(pipeline))
    except FeatlexError:
        if not opinions:
            raise
        terms = "The lexicon has none of these words."
    echo(printable("\n\n".join(filter(None, [opinions, terms]))))


def review(
    pipeline: o.Pipeline,
    writing: o.Writing,
    reading: o.Reading,
    reviews: Annotated[
        o.Paths, Option("--reviews", help="List sentences of these, not terms.")
    ] = None,
    limit: Annotated[int, Option(min=1, help="How many terms or sentences to list.")] = 50,
) -> None:
    """Write the terms or sentences most worth checking to .csv or .xlsx, for `build`."""
    if read := reading.reviews(reviews):
        check_suffix(writing.output, EXTRACTED_SUFFIXES)
        writing.check("opinions", pipeline, reviews)
        sentences = featlex.sentences_to_review(pipeline, read, limit)
        write_extracted(sentences, writing.output, force=writing.force)
        echo(
            f"Wrote {len(sentences)} sentences to {writing.output}. Correct their opinions, delete"
        )
        echo("the sentences that you skip, and give the file to `build --annotated`.")
        return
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
