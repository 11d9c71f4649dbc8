"""`featlex evaluate`."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, echo

from ..errors import FeatlexError, file_error
from ..jsonl import write_bytes
from ..outputs import check_output
from . import options as o
from . import terms
from .inputs import any_lexicon, jobs_from, reviews_from, rules_from, saved_rules
from .printing import print_table, printable

_MEASURES = ("precision", "recall", "f1")
_DISAGREEMENTS_SHOWN = 10


def evaluate(
    source: Annotated[
        Path, Argument(help="A pipeline or lexicon to score, or a file to learn from.")
    ],
    test: Annotated[Path | None, Argument(help="Annotated, rated or labelled documents.")] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="Also write JSON here.")] = None,
    folds: Annotated[int | None, Option(min=2, help="Default: 10, or 5 for classes.")] = None,
    curve: Annotated[bool, Option("--curve", help="Learn from 9, 36, 144... texts.")] = False,
    plot: Annotated[Path | None, Option(help="Draw the curve: .png, .svg or .pdf.")] = None,
    graph: o.Graphs = None,
    reviews: o.ReviewsOption = None,
    method: o.MethodOption = o.Method.combined,
    model: o.Model = None,
    lang: o.Lang = "en",
    rules: o.RulesFile = None,
    max_terms: terms.MaxTerms = None,
    group_column: terms.GroupColumn = None,
    jobs: o.Jobs = None,
    text_column: o.TextColumn = None,
    title_column: o.TitleColumn = None,
    rating_column: o.RatingColumn = None,
    label_column: o.LabelColumn = None,
) -> None:
    """Score a pipeline on a test file, or cross-validate on annotated or labelled documents."""
    import spacy_featlex as api

    from ..corpus import has_annotations
    from ..learn.models import load_model

    for path in filter(None, (output, plot)):
        check_output(path, [source, test, rules, *(graph or []), *(reviews or [])])
    if plot:
        from ..report.plots import check_plot_path

        check_plot_path(plot)
    columns = text_column, title_column, rating_column
    labels: dict[str, Any] = {"text_column": text_column, "label_column": label_column}
    if _is_learned(source):
        if test is None or curve or plot:
            raise file_error(
                source, None, "a pipeline is scored on a test file; a curve needs annotations"
            )
        if isinstance(lexicon := any_lexicon(source), api.ClassLexicon):
            nlp = load_model(source) if source.is_dir() else api.class_pipeline(lexicon)
            scores = terms.score_file(nlp, test, **labels).to_dict()
        elif has_annotations(test):
            scores = _score(source, lexicon, api.read_annotations(test), jobs_from(jobs))
        else:
            scores = _agreement(
                api.extract(source, reviews_from([test], *columns), jobs=jobs_from(jobs))
            )
    elif has_annotations(source):
        texts, kept = api.read_annotations(source), api.Kept.load(*(graph or []), lang=lang)
        language: dict[str, Any] = {"lang": lang, "rules": rules_from(rules, lang)}
        if reviews:
            read = reviews_from(reviews, *columns)
            kept.graph += api.mine_graph(read, model=model, jobs=jobs_from(jobs), **language)
            if method != "paper":
                # The features' names come from annotations, so they would leak the test folds.
                kept.usage += api.count_usage(read, jobs=jobs_from(jobs), **language)
        points = api.learning_curve(
            texts,
            kept.graph,
            usage=kept.usage,
            test=api.read_annotations(test) if test else None,
            sizes=None if curve or plot else (),
            folds=folds or (3 if test else 10),
            method=method.value,
            **language,
        )
        scores = _curve(points, plot)
    else:
        settings: dict[str, Any] = {"max_terms": max_terms, "group_column": group_column, **labels}
        scores = terms.cross_validate_file(
            source, method=method, lang=lang, folds=folds or 5, **settings
        ).to_dict()
    if output:
        write_bytes(
            output, json.dumps(scores, indent=2, ensure_ascii=False).encode(errors="replace")
        )


def _is_learned(path: Path) -> bool:
    if not path.is_file():
        return (path / "config.cfg").exists()
    with path.open("rb") as file:
        return b'"featlex-' in file.readline(40)


def _score(pipeline: Path, lexicon: Any, texts: list[Any], jobs: int) -> dict[str, Any]:
    import spacy_featlex as api

    scores = api.evaluate_lexicon(lexicon, texts, rules=saved_rules(pipeline))
    count, balanced = scores["opinions"], scores["balanced_accuracy"]
    echo(f"Orientation of {count:,} opinions: balanced accuracy {balanced:.3f}\n")
    rows = {"Opinions in context": "", "Terms as written": "strict_"}
    if (pipeline / "featlex_opinions").exists():
        scores |= api.opinion_scores(
            texts, api.extract(pipeline, (t.text for t in texts), jobs=jobs)
        )
        rows |= {
            "Extracted quadruples": "quadruple_",
            "Feature and polarity": "feature_polarity_",
            "Target and polarity": "target_polarity_",
        }
    print_table(
        ["", "Precision", "Recall", "F1"],
        ([name, *(scores[key + m] for m in _MEASURES)] for name, key in rows.items()),
    )
    return scores


def _agreement(extracted: Any) -> dict[str, Any]:
    import spacy_featlex as api

    agreement = api.rating_agreement(extracted)
    if not agreement.stars:
        raise FeatlexError(
            "there is nothing to score against: the file has no annotations or ratings"
        )
    rows = [
        [stars, r.reviews, r.praise + r.complaints, r.praise_share, r.complaining_share]
        for stars, r in agreement.stars.items()
    ]
    header = ["Stars", "Reviews", "Opinions", "Share of praise", "Reviews with a complaint"]
    print_table(header, rows)
    disagreements = [
        {
            "id": t.id,
            "stars": t.rating,
            "text": t.text,
            "words": [t.text[a:b] for op in t.opinions for a, b in op.words],
        }
        for t in agreement.disagreements
    ]
    if disagreements:
        echo("\nReviews whose opinions all go against their stars (--output lists more):")
    for row in disagreements[:_DISAGREEMENTS_SHOWN]:
        echo(printable(f"{row['stars']:g} stars  [{', '.join(row['words'])}]  {row['text'][:110]}"))
    names = ["stars", "reviews", "opinions", "praise_share", "complaining_share"]
    return {
        "stars": [dict(zip(names, row, strict=True)) for row in rows],
        "disagreements": disagreements,
    }


def _curve(points: list[Any], plot: Path | None) -> dict[str, Any]:
    def row(point: Any, prefix: str) -> list[Any]:
        before, after = ([scores[prefix + m] for m in _MEASURES] for scores in point[1:])
        return [point.size, *before, *after, *(b - a for a, b in zip(before, after, strict=True))]

    header = ["Texts", "Induced p", "r", "F1", "Expanded p", "r", "F1", "δ(p)", "δ(r)", "δ(F1)"]
    echo("Opinions in context")
    balanced = ([*row(p, ""), *(scores["balanced_accuracy"] for scores in p[1:])] for p in points)
    print_table([*header, "Induced balanced", "Expanded balanced"], balanced)
    echo("\nTerms as written, which is the paper's count")
    print_table(header, (row(point, "strict_") for point in points))
    if plot:
        from ..report.curve_plot import plot_curve

        plot_curve(points, plot)
    return {"curve": [point._asdict() for point in points]}
