"""`featlex evaluate`, and its five modes."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, echo

import spacy_featlex as featlex

from ..classes.lexicon import ClassLexicon
from ..corpus.annotations.reading import has_annotations, read_annotations
from ..corpus.screening import main_language
from ..errors import FeatlexError, file_error
from ..parsing import load_model
from ..records import Review
from ..report import PLOT_SUFFIXES
from ..storage.safe_writes import check_suffix, write_bytes
from . import options as o
from .inputs import any_lexicon, first_bytes, language, opinion_lexicon, saved_rules
from .scores import print_agreement, print_classes, print_curve, print_scores
from .shell import refuse_unused

Mode = StrEnum("Mode", ["opinions", "stars", "learning", "classes", "class-learning"])
_READING, _RUNNING = "text_column title_column rating_column", "jobs scheduler"
# What each mode scores, and the options that it takes.
_MODES = {
    "opinions": ("a pipeline or lexicon against annotations", _RUNNING),
    "stars": ("a pipeline's opinions against ratings", f"{_READING} {_RUNNING}"),
    "learning": (
        "lexicons learned from annotations",
        f"{_READING} {_RUNNING} folds method lang curve plot from_ graph reviews model rules",
    ),
    "classes": ("a class lexicon against labels", f"{_READING} label_column"),
    "class-learning": (
        "class lexicons learned from labelled documents",
        f"{_READING} label_column folds method lang max_terms group_column",
    ),
}


@dataclass
class Learning:
    """The options of the two modes that learn."""

    folds: Annotated[int | None, Option(min=2, help="Default: 10, or 5 for classes.")] = None
    method: o.MethodOption = None
    lang: o.Lang = None
    curve: Annotated[bool, Option("--curve", help="Learn from 9, 36, 144... texts.")] = False
    plot: Annotated[Path | None, Option(help="Draw the curve: .png, .svg or .pdf.")] = None
    from_: o.Builds = None
    graph: o.Graphs = None
    reviews: o.Reviews = None
    model: o.Model = None
    rules: o.RulesFile = None
    max_terms: o.MaxTerms = None
    group_column: o.GroupColumn = None


def evaluate(
    source: Annotated[Path, Argument(help="A pipeline to score, or a file to learn from.")],
    learning: Learning,
    reading: o.Reading,
    running: o.Running,
    test: Annotated[Path | None, Argument(help="Annotated, rated or labelled documents.")] = None,
    mode: Annotated[Mode | None, Option(help="Default: the one for these kinds of file.")] = None,
    label_column: o.LabelColumn = None,
    output: Annotated[Path | None, Option("--output", "-o", help="Also write JSON here.")] = None,
    force: o.Force = False,
) -> None:
    """Score a pipeline on a test file, or cross-validate on annotated or labelled documents."""
    name = _checked_mode(mode, source, test)
    scored, taken = _MODES[name]
    given = {**vars(learning), **vars(reading), **vars(running), "label_column": label_column}
    refuse_unused(f"in --mode {name}", **{k: v for k, v in given.items() if k not in taken.split()})
    inputs = source, test, learning.rules, learning.from_, learning.graph, learning.reviews
    if output:
        o.Writing(output, force).check("scores", *inputs)
    if learning.plot:
        check_suffix(learning.plot, PLOT_SUFFIXES)
        o.Writing(learning.plot, force).check("plot", *inputs)
    echo(f"Mode {name}: {scored}", err=True)
    if name == "learning":
        scores = print_curve(points := _curve(source, test, learning, reading, running))
        if learning.plot:
            featlex.plot_curve(points, learning.plot, force=force)
    elif name == "opinions":
        scores = print_scores(_opinion_scores(source, read_annotations(test or source), running))
    elif name == "stars":
        found = featlex.extract(source, reading.read(test or source), **running.options)
        scores = print_agreement(featlex.rating_agreement(found))
    else:
        documents = reading.read(test or source, label=label_column, labelled=True)
        scores = print_classes(_class_scores(source if test else None, documents, learning))
    if output:
        data = json.dumps(scores, indent=2, ensure_ascii=False).encode(errors="replace")
        write_bytes(output, data, "scores", force=force)


def _checked_mode(wanted: str | None, source: Path, test: Path | None) -> str:
    """What each file holds, not what it is called, decides which modes can run."""
    if not ((source / "config.cfg").exists() or b'"featlex-' in first_bytes(source)):
        modes = ["learning"] * has_annotations(source) + ["class-learning"] * (test is None)
        problem = "labelled documents are cross-validated alone: for a test file, run `terms` first"
    elif test is None:
        modes, problem = [], "a pipeline is scored on a test file: name one after it"
    elif isinstance(any_lexicon(source), ClassLexicon):
        modes = ["classes"]
    else:
        modes = ["opinions"] * has_annotations(test) + ["stars"]
    if not modes:
        raise file_error(source, None, problem)
    if wanted and wanted not in modes:
        fitting = " or ".join(modes)
        raise FeatlexError(f"--mode {wanted} scores {_MODES[wanted][0]}. These files fit {fitting}")
    return wanted or modes[0]


def _curve(
    source: Path, test: Path | None, learning: Learning, reading: o.Reading, running: o.Running
) -> list[Any]:
    texts, reviews = read_annotations(source), reading.reviews(learning.reviews)
    settings = language(learning.lang, learning.rules, texts)
    kept = featlex.Kept.load(*learning.from_ or [], *learning.graph or [])
    if reviews:
        work = settings | running.options
        kept.graph += featlex.mine_graph(reviews, model=learning.model, **work)
        # The features' names come from annotations, so they would leak the test folds.
        kept.usage += featlex.count_usage(reviews, **work)
    else:
        refuse_unused("with no reviews", model=learning.model, scheduler=running.scheduler)
    settings |= {"method": learning.method or "combined", "usage": kept.usage}
    settings |= {"sizes": None if learning.curve or learning.plot else ()}
    held_out, folds = (read_annotations(test), 3) if test else (None, 10)
    folds = learning.folds or folds
    return featlex.learning_curve(texts, kept.graph, test=held_out, folds=folds, **settings)


def _opinion_scores(source: Path, texts: list[Review], running: o.Running) -> dict[str, float]:
    scores = featlex.evaluate_lexicon(opinion_lexicon(source), texts, rules=saved_rules(source))
    if (source / "featlex_opinions").exists():
        scores |= featlex.opinion_scores(texts, featlex.extract(source, texts, **running.options))
    return scores


def _class_scores(source: Path | None, documents: Iterable[Review], learning: Learning) -> Any:
    if source and source.is_dir():
        return featlex.score_classes(load_model(source), documents)
    if source:
        return featlex.score_classes(featlex.class_pipeline(ClassLexicon.load(source)), documents)
    lang, documents = main_language(documents)
    settings: Any = {"method": learning.method or "combined", "lang": learning.lang or lang}
    settings |= {"folds": learning.folds or 5, "max_terms": learning.max_terms}
    scores = featlex.cross_validate_classes(documents, group=learning.group_column, **settings)
    echo(f"{settings['folds']}-fold cross-validation: {scores.terms:,.0f} terms on average")
    return scores
