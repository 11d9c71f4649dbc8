"""Extraction quality: quadruples with annotations and without, and agreement with stars.

python benchmarks/extraction.py [dev|test] [tuned]

`tuned` trains the adapter further on each training set, and needs the `train` extra.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shared import DATA, ROOT, reviews_of, table
from timing import run

import spacy_featlex as featlex
from spacy_featlex.parallel import available_cores

SETS = {
    "ACOS restaurants": ("restaurants", "acos/rest16_quad_train.tsv", "acos/rest16_quad_{}.tsv"),
    "ACOS laptops": ("laptops", "acos/laptop_quad_train.tsv", "acos/laptop_quad_{}.tsv"),
    "ASQP rest16, 50 examples": ("restaurants", "asqp/rest16/few-50.txt", "asqp/rest16/{}.txt"),
}


def quadruples(split: str) -> Iterator[list[Any]]:
    for name, (domain, train, test) in SETS.items():
        annotated, gold = (
            featlex.read_annotations(DATA / "corpora" / path)
            for path in (train, test.format(split))
        )
        reviews, jobs = reviews_of(domain), available_cores()
        ways = (annotated, None), ((), None), (annotated, "none")
        builds = (featlex.build(reviews, texts, encoder=name, jobs=jobs) for texts, name in ways)
        learned, bare, patterns = (
            featlex.opinion_scores(gold, featlex.extract(built.nlp, [text.text for text in gold]))
            for built in builds
        )
        views = ("quadruple_precision", "quadruple_recall", "quadruple_f1", "feature_polarity_f1")
        figures = [
            *(learned[view] for view in views),
            learned["target_polarity_f1"],
            bare["target_polarity_f1"],
            patterns["quadruple_f1"],
        ]
        yield [name, *(f"{100 * figure:.1f}" for figure in figures)]


def tuned(split: str) -> Iterator[list[Any]]:
    for name, (domain, train, test) in SETS.items():
        train_file, test_file = (DATA / "corpora" / path for path in (train, test.format(split)))
        annotated, gold = featlex.read_annotations(train_file), featlex.read_annotations(test_file)
        with tempfile.TemporaryDirectory() as scratch:
            elapsed, _ = run(
                "-m", "training", "tune", train_file, folder := Path(scratch, "e"), cwd=ROOT
            )
            built = featlex.build(reviews_of(domain), annotated, encoder=folder)
        scores = featlex.opinion_scores(gold, featlex.extract(built.nlp, [t.text for t in gold]))
        yield [name, f"{100 * scores['quadruple_f1']:.1f}", f"{elapsed:.0f}"]


def stars(split: str) -> Iterator[list[Any]]:
    reviews = reviews_of("headphones")
    known, new = (
        (reviews[:9000], reviews[9000:])
        if split == "test"
        else (reviews[:7000], reviews[7000:9000])
    )
    nlp = featlex.build(known, jobs=available_cores()).nlp
    for rating, row in featlex.rating_agreement(featlex.extract(nlp, new)).stars.items():
        yield [rating, row.reviews, row.praise_share, row.complaining_share]


def main(split: str = "test", part: str = "") -> None:
    if part == "tuned":
        table("With the adapter tuned", ["", "Quadruples", "Seconds of tuning"], tuned(split))
        return
    header = [
        "",
        "Precision",
        "Recall",
        "Quadruple F1",
        "Feature and polarity F1",
        "Target and polarity F1",
        "The same, no annotations",
        "Quadruple F1, no encoder",
    ]
    table("Annotated opinions", header, quadruples(split))
    table(
        "Headphones",
        ["Stars", "Reviews", "Share of praise", "Reviews with a complaint"],
        stars(split),
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
