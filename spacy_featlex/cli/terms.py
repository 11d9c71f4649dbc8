"""The commands for class lexicons, and their part of `featlex evaluate`."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, echo

from ..errors import file_error
from ..outputs import check_output, replace_folder
from .options import LabelColumn, Lang, Method, MethodOption, Output, TextColumn

if TYPE_CHECKING:
    from spacy.language import Language

    from ..corpus import Review
    from ..evaluation.classes import ClassScores

Labelled = Annotated[Path, Argument(help="Documents with a label each.")]
MaxTerms = Annotated[int | None, Option(min=2, help="The most terms to keep. Default: 2000.")]
Abbreviations = Annotated[
    Path | None, Option(help="More abbreviations: one a line, then its expansion.")
]
GroupColumn = Annotated[
    str | None, Option(help="Documents with the same value in this column stay in one fold.")
]


def terms(
    documents: Labelled,
    output: Output,
    method: MethodOption = Method.combined,
    lang: Lang = "en",
    max_terms: MaxTerms = None,
    abbreviations: Abbreviations = None,
    plot: Annotated[Path | None, Option(help="Draw the top terms: .png, .svg or .pdf.")] = None,
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
) -> None:
    """Learn a class lexicon from labelled documents, as a folder for spacy.load."""
    from ..components.textcat import class_pipeline
    from ..learn.class_lexicon import learn_classes

    check_output(output, [documents, abbreviations])
    if output.is_file():
        raise file_error(output, None, "this is a file, and the output is a folder")
    if plot:
        from ..report.class_plot import plot_classes
        from ..report.plots import check_plot_path

        check_plot_path(plot)
        check_output(plot, [documents, abbreviations])
    lexicon = learn_classes(
        _read(documents, text_column, label_column),
        method=method,
        lang=lang,
        max_terms=max_terms,
        abbreviations=_table(abbreviations),
    )
    with replace_folder(output) as folder:
        class_pipeline(lexicon).to_disk(folder)
    if plot:
        plot_classes(lexicon, plot)
    for label, share in lexicon.priors.items():
        echo(f"{label} ({share:.0%}): {'  '.join(entry.term for entry in lexicon.top(label, 12))}")
    echo(f"Wrote {len(lexicon):,} terms to {output / 'featlex_textcat' / 'lexicon.jsonl'}")


def holdout(
    documents: Labelled,
    output: Output,
    lang: Lang = "en",
    folds: Annotated[int, Option(min=2, help="Hold out one document in so many.")] = 5,
    group_column: GroupColumn = None,
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
) -> None:
    """Split labelled documents into train.jsonl, and test.spacy for `spacy evaluate`."""
    from ..evaluation.classes import split_documents
    from ..evaluation.holdout import write_holdout

    check_output(output, [documents])
    reviews = _read(documents, text_column, label_column)
    train, test = split_documents(reviews, folds=folds, group=group_column)[0]
    write_holdout(train, test, output, lang=lang)
    echo(f"Wrote {len(train):,} documents to learn from and {len(test):,} to test on to {output}")


def cross_validate_file(
    path: Path,
    *,
    method: str = "combined",
    lang: str = "en",
    max_terms: int | None = None,
    folds: int = 5,
    group_column: str | None = None,
    seed: int = 0,
    abbreviations: Path | None = None,
    text_column: str | None = None,
    label_column: str | None = None,
) -> "ClassScores":
    """Cross-validate a class lexicon on a labelled file, and print the scores."""
    from ..evaluation.classes import cross_validate_classes

    scores = cross_validate_classes(
        _read(path, text_column, label_column),
        folds=folds,
        group=group_column,
        seed=seed,
        method=method,
        lang=lang,
        max_terms=max_terms,
        abbreviations=_table(abbreviations),
    )
    grouped = f", grouped by {group_column}" if group_column else ""
    echo(f"{folds}-fold cross-validation{grouped}: {method}, {scores.terms:,.0f} terms on average")
    _print(scores)
    return scores


def score_file(
    nlp: "Language", path: Path, *, text_column: str | None = None, label_column: str | None = None
) -> "ClassScores":
    """Score a loaded pipeline on a labelled file, and print the scores."""
    from ..evaluation.classes import score_classes

    scores = score_classes(nlp, _read(path, text_column, label_column))
    _print(scores)
    return scores


def _read(path: Path, text: str | None, label: str | None) -> Iterable["Review"]:
    from ..corpus import Columns, read_reviews

    return read_reviews(path, columns=Columns(text=text, label=label), labelled=True)


def _table(path: Path | None) -> dict[str, str] | None:
    from ..lang.abbreviations import read_abbreviations

    return read_abbreviations(path) if path else None


def _print(scores: "ClassScores") -> None:
    width = max(map(len, ["Largest class", *scores.per_class]))
    echo(f"{'':{width}}   Accuracy   Balanced")
    for name, row in ("Lexicon", scores), ("Largest class", scores.largest_class):
        echo(f"{name:{width}} {row.accuracy:10.3f} {row.balanced_accuracy:10.3f}")
    echo(f"\n{'Class':{width}}  Precision     Recall  Documents")
    for label, own in scores.per_class.items():
        echo(
            f"{label:{width}} {own['precision']:10.3f} {own['recall']:10.3f} {own['documents']:10,}"
        )
