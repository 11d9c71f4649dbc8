"""The commands for class lexicons."""

from pathlib import Path
from typing import Annotated, Any

import srsly
from typer import Argument, Option, echo

import spacy_featlex as featlex

from ..corpus.docbins import training_docs
from ..corpus.screening import main_language
from ..lang.abbreviations import read_abbreviations
from ..report import PLOT_SUFFIXES
from ..storage.safe_writes import check_folder, check_suffix, replace_folder
from . import options as o
from .shell import printable

Labelled = Annotated[Path, Argument(help="Documents with a label each.")]


def terms(
    documents: Labelled,
    writing: o.Writing,
    reading: o.Reading,
    label_column: o.LabelColumn = None,
    method: o.MethodOption = None,
    lang: o.Lang = None,
    max_terms: o.MaxTerms = None,
    abbreviations: Annotated[
        Path | None, Option(help="A line for each: it, then its expansion.")
    ] = None,
    plot: Annotated[Path | None, Option(help="Draw the top terms: .png, .svg or .pdf.")] = None,
) -> None:
    """Learn a class lexicon from labelled documents, as a folder for spacy.load."""
    check_folder(writing.output)
    writing.check("class pipeline", documents, abbreviations)
    if plot:
        check_suffix(plot, PLOT_SUFFIXES)
        o.Writing(plot, writing.force).check("plot", documents, abbreviations)
    found, read = main_language(reading.read(documents, label=label_column, labelled=True))
    table = read_abbreviations(abbreviations) if abbreviations else None
    settings: dict[str, Any] = {"method": method or "combined", "lang": lang or found}
    lexicon = featlex.learn_classes(read, max_terms=max_terms, abbreviations=table, **settings)
    with replace_folder(writing.output, "class pipeline", force=writing.force) as folder:
        featlex.class_pipeline(lexicon).to_disk(folder)
    if plot:
        featlex.plot_classes(lexicon, plot, force=writing.force)
    for label, share in lexicon.priors.items():
        strongest = "  ".join(entry.term for entry in lexicon.top(label, 12))
        echo(printable(f"{label} ({share:.0%}): {strongest}"))
    echo(f"Wrote {len(lexicon):,} terms to {writing.output / 'featlex_textcat' / 'lexicon.jsonl'}")


def holdout(
    documents: Labelled,
    writing: o.Writing,
    reading: o.Reading,
    label_column: o.LabelColumn = None,
    group_column: o.GroupColumn = None,
    folds: Annotated[int, Option(min=2, help="Hold out one document in so many.")] = 5,
    lang: o.Lang = None,
) -> None:
    """Split labelled documents into train.jsonl, and test.spacy for `spacy evaluate`."""
    from ..evaluation.classes import split_documents

    writing.check("holdout", documents)
    found, read = main_language(reading.read(documents, label=label_column, labelled=True))
    train, test = split_documents(read, folds=folds, group=group_column)[0]
    with replace_folder(writing.output, "holdout", force=writing.force) as folder:
        rows = ({"text": review.text, "label": review.label} for review in train)
        srsly.write_jsonl(folder / "train.jsonl", rows)
        classes = {str(review.label) for review in train + test}
        training_docs(test, lang or found, classes).to_disk(folder / "test.spacy")
    echo(
        f"Wrote {len(train):,} documents to learn from, {len(test):,} to test, to {writing.output}"
    )
