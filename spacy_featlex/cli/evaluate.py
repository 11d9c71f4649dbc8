"""`featlex evaluate`, and its five modes."""

import json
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
from ..report import PLOT_SUFFIXES
from ..storage.safe_writes import check_suffix, write_bytes
from . import options as o
from .inputs import any_lexicon, first_bytes, language, opinion_lexicon, saved_rules
from .scores import print_agreement, print_classes, print_curve, print_scores
from .shell import refuse_unused

Mode = StrEnum("Mode", ["opinions", "stars", "learning", "classes", "class-learning"])
_COLUMNS = ("text_column", "title_column", "rating_column")
_RUNNING, _LEARNING = ("jobs", "scheduler"), ("folds", "method", "lang")
# What each mode does, and the options that it takes.
_MODES = {
    "opinions": ("a pipeline or lexicon against annotations", [*_RUNNING]),
    "stars": ("a pipeline's opinions against ratings", [*_RUNNING, *_COLUMNS]),
    "learning": (
        "learning a lexicon from annotations",
        [
            *_COLUMNS,
            *_RUNNING,
            *_LEARNING,
            "curve",
            "plot",
            "from_",
            "graph",
            "reviews",
            "model",
            "rules",
        ],
    ),
    "classes": ("a class lexicon against labels", ["label_column", *_COLUMNS]),
    "class-learning": (
        "learning a class lexicon",
        [*_LEARNING, "max_terms", "group_column", "label_column", *_COLUMNS],
    ),
}


def evaluate(
    source: Annotated[
        Path, Argument(help="A pipeline or lexicon to score, or a file to learn from.")
    ],
    reading: o.Reading,
    running: o.Running,
    test: Annotated[Path | None, Argument(help="Annotated, rated or labelled documents.")] = None,
    mode: Annotated[
        Mode | None, Option(help="Default: the one that takes these kinds of file.")
    ] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="Also write JSON here.")] = None,
    force: o.Force = False,
    folds: Annotated[int | None, Option(min=2, help="Default: 10, or 5 for classes.")] = None,
    curve: Annotated[bool, Option("--curve", help="Learn from 9, 36, 144... texts.")] = False,
    plot: Annotated[Path | None, Option(help="Draw the curve: .png, .svg or .pdf.")] = None,
    from_: o.Builds = None,
    graph: o.Graphs = None,
    reviews: o.Reviews = None,
    method: o.MethodOption = None,
    model: o.Model = None,
    lang: o.Lang = None,
    rules: o.RulesFile = None,
    max_terms: o.MaxTerms = None,
    group_column: o.GroupColumn = None,
    label_column: o.LabelColumn = None,
) -> None:
    """Score a pipeline on a test file, or cross-validate on annotated or labelled documents."""
    given = {**locals(), **vars(reading), **vars(running)}
    name = _checked_mode(mode, source, test)
    every = {option for _, options in _MODES.values() for option in options}
    refuse_unused(
        f"in --mode {name}", **{key: given[key] for key in sorted(every - {*_MODES[name][1]})}
    )
    for path, kind in (output, "scores"), (plot, "plot"):
        if path:
            check_suffix(path, PLOT_SUFFIXES if kind == "plot" else [path.suffix.lower()])
            o.Writing(path, force).check(kind, source, test, rules, from_, graph, reviews)
    echo(f"Mode {name}: {_MODES[name][0]}", err=True)
    if name == "learning":
        texts, read = read_annotations(source), reading.reviews(reviews)
        refuse_unused("with no reviews", model=None if read else model)
        kept, known = featlex.Kept.load(*from_ or [], *graph or []), language(lang, rules, texts)
        if read:
            kept.graph += featlex.mine_graph(read, model=model, **known, **running.options)
            # The features' names come from annotations, so they would leak the test folds.
            kept.usage += featlex.count_usage(read, **known, **running.options)
        known |= {
            "usage": kept.usage,
            "sizes": None if curve or plot else (),
            "method": method or "combined",
        }
        held_out = read_annotations(test) if test else None
        points = featlex.learning_curve(
            texts, kept.graph, test=held_out, folds=folds or (3 if test else 10), **known
        )
        scores = print_curve(points)
        if plot:
            featlex.plot_curve(points, plot, force=force)
    elif name == "class-learning":
        found, read = main_language(reading.read(source, label=label_column, labelled=True))
        learning: dict[str, Any] = {
            "method": method or "combined",
            "lang": lang or found,
            "max_terms": max_terms,
        }
        result = featlex.cross_validate_classes(
            read, folds=folds or 5, group=group_column, **learning
        )
        echo(f"{folds or 5}-fold cross-validation: {result.terms:,.0f} terms on average")
        scores = print_classes(result)
    else:
        scores = _score(name, source, test or source, reading, running, label_column)
    if output:
        data = json.dumps(scores, indent=2, ensure_ascii=False).encode(errors="replace")
        write_bytes(output, data, "scores", force=force)


def _checked_mode(wanted: str | None, source: Path, test: Path | None) -> str:
    """What kind of thing each file is, not what it is called, decides which modes can run."""
    if not ((source / "config.cfg").exists() or b'"featlex-' in first_bytes(source)):
        modes = ["learning"] * has_annotations(source) + ["class-learning"] * (test is None)
        problem = (
            "labelled documents are cross-validated alone: to score a test file, run `terms` first"
        )
    elif test is None:
        modes, problem = [], "a pipeline is scored on a test file: name one after it"
    elif isinstance(any_lexicon(source), ClassLexicon):
        modes = ["classes"]
    else:
        modes = ["opinions"] * has_annotations(test) + ["stars"]
    if not modes:
        raise file_error(source, None, problem)
    if wanted and wanted not in modes:
        raise FeatlexError(
            f"--mode {wanted} scores {_MODES[wanted][0]}. These files fit {' or '.join(modes)}"
        )
    return wanted or modes[0]


def _score(
    mode: str, source: Path, test: Path, reading: o.Reading, running: o.Running, label: str | None
) -> dict[str, Any]:
    if mode == "classes":
        nlp = (
            load_model(source)
            if source.is_dir()
            else featlex.class_pipeline(ClassLexicon.load(source))
        )
        return print_classes(
            featlex.score_classes(nlp, reading.read(test, label=label, labelled=True))
        )
    if mode == "stars":
        return print_agreement(
            featlex.rating_agreement(featlex.extract(source, reading.read(test), **running.options))
        )
    texts = read_annotations(test)
    scores = featlex.evaluate_lexicon(opinion_lexicon(source), texts, rules=saved_rules(source))
    if (source / "featlex_opinions").exists():
        scores |= featlex.opinion_scores(texts, featlex.extract(source, texts, **running.options))
    return print_scores(scores)
