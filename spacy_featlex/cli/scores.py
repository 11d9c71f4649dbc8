"""Printing the results of `featlex evaluate`. Each function returns them as JSON's types."""

from typing import Any

from typer import echo

from ..errors import FeatlexError
from ..evaluation.opinion_scores import MEASURES, Agreement
from .shell import print_table, printable

_DISAGREEMENTS_SHOWN = 10
_VIEWS = {
    "": "Opinions in context",
    "strict_": "Terms as written",
    "quadruple_": "Extracted quadruples",
    "feature_polarity_": "Feature and polarity",
    "target_polarity_": "Target and polarity",
}


def print_scores(scores: dict[str, Any]) -> dict[str, Any]:
    count, balanced = scores["opinions"], scores["balanced_accuracy"]
    echo(f"Orientation of {count:,} opinions: balanced accuracy {balanced:.3f}\n")
    scored = (view for view in _VIEWS if f"{view}f1" in scores)
    rows = ([_VIEWS[view], *(scores[view + m] for m in MEASURES)] for view in scored)
    print_table(["", "Precision", "Recall", "F1"], rows)
    return scores


def print_agreement(agreement: Agreement) -> dict[str, Any]:
    if not agreement.stars:
        raise FeatlexError("there is nothing to score: the file has no annotations or ratings")
    header = ["Stars", "Reviews", "Opinions", "Share of praise", "Reviews with a complaint"]
    print_table(header, ([stars, *row] for stars, row in agreement.stars.items()))
    against: list[Any] = [
        {"id": text.id, "stars": text.rating, "text": text.text}
        | {"words": [text.quote(piece) for o in text.opinions for piece in o.words]}
        for text in agreement.disagreements
    ]
    if against:
        echo("\nReviews whose opinions all go against their stars (--output lists more):")
    for row in against[:_DISAGREEMENTS_SHOWN]:
        words, start = ", ".join(row["words"]), " ".join(row["text"].split())[:110]
        echo(printable(f"{row['stars']:g} stars  [{words}]  {start}"))
    by_stars = [{"stars": stars, **row._asdict()} for stars, row in agreement.stars.items()]
    return {"stars": by_stars, "disagreements": against}


def print_curve(points: list[Any]) -> dict[str, Any]:
    def row(point: Any, prefix: str) -> list[Any]:
        before, after = ([scores[prefix + m] for m in MEASURES] for scores in point[1:])
        return [point.size, *before, *after, *(b - a for a, b in zip(before, after, strict=True))]

    header = ["Texts", "Induced p", "r", "F1", "Expanded p", "r", "F1", "δ(p)", "δ(r)", "δ(F1)"]
    echo("Opinions in context")
    balanced = ([*row(p, ""), *(scores["balanced_accuracy"] for scores in p[1:])] for p in points)
    print_table([*header, "Induced balanced", "Expanded balanced"], balanced)
    echo("\nTerms as written, which is the paper's count")
    print_table(header, (row(point, "strict_") for point in points))
    return {"curve": [point._asdict() for point in points]}


def print_classes(scores: Any) -> dict[str, Any]:
    largest = ["Largest class", scores.largest_class_accuracy, 1 / len(scores.classes)]
    print_table(["", "Accuracy", "Balanced"], [["Lexicon", *scores[:2]], largest])
    echo()
    rows = ([label, *row.values()] for label, row in scores.classes.items())
    print_table(["Class", "Documents", "Precision", "Recall"], rows)
    return scores._asdict()
