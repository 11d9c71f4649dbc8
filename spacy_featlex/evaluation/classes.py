"""How well a class lexicon classifies documents that it has not seen."""

import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold
from spacy.language import Language

from ..classes.classifier import classify
from ..classes.learning import check_classes, labelled_documents, learn_classes
from ..errors import FeatlexError, logger, quoted
from ..records import Review


class ClassScores(NamedTuple):
    """`terms` is the mean size of the lexicons."""

    accuracy: float
    balanced_accuracy: float
    largest_class_accuracy: float
    terms: float | None
    classes: dict[str, dict[str, float]]


def _scores(verdicts: list[tuple[Any, str]], terms: float | None = None) -> ClassScores:
    truth, predicted = zip(*verdicts, strict=True)
    labels = sorted(set(truth))
    by_class = precision_recall_fscore_support(truth, predicted, labels=labels, zero_division=0)
    precision, recall, _, sizes = (values.tolist() for values in by_class)
    classes = {
        label: {"documents": int(sizes[i]), "precision": precision[i], "recall": recall[i]}
        for i, label in enumerate(labels)
    }
    accuracy = float(accuracy_score(truth, predicted))
    return ClassScores(accuracy, fmean(recall), max(sizes) / len(truth), terms, classes)


def cross_validate_classes(
    documents: Iterable[Any],
    *,
    folds: int = 5,
    group: str | None = None,
    seed: int = 0,
    **learning: Any,
) -> ClassScores:
    """Run `learn_classes(**learning)` inside each stratified fold, and pool the verdicts."""
    verdicts, sizes = list[tuple[Any, str]](), []
    for train, test in split_documents(documents, folds=folds, group=group, seed=seed):
        lexicon = learn_classes(train, **learning)
        found = classify(lexicon, (r.text if r.doc is None else r.doc for r in test))
        verdicts += zip((r.label for r in test), (verdict.label for verdict in found), strict=True)
        sizes.append(len(lexicon))
    return _scores(verdicts, fmean(sizes))


def score_classes(nlp: Language, documents: Iterable[Any]) -> ClassScores:
    """Score any pipeline that sets `doc.cats`."""
    verdicts = []
    pairs = ((review.text, review.label) for review in labelled_documents(documents))
    for doc, label in nlp.pipe(pairs, as_tuples=True):
        if not doc.cats:
            raise FeatlexError("this pipeline sets no classes: make one with `featlex terms`")
        verdicts.append((label, max(doc.cats, key=doc.cats.__getitem__)))
    if unknown := sorted({str(label) for label, _ in verdicts} - doc.cats.keys()):
        logger.warning(f"The pipeline has no class {quoted(unknown)}: counted as errors.")
    return _scores(verdicts)


def split_documents(
    documents: Iterable[Any], *, folds: int = 5, group: str | None = None, seed: int = 0
) -> list[tuple[list[Review], list[Review]]]:
    """Stratified (train, test) pairs. Documents with one value in column `group` stay together."""
    reviews = list(labelled_documents(documents))
    labels = [str(review.label) for review in reviews]
    sizes = Counter(labels)
    check_classes(sizes, len(reviews))
    largest, second = sorted(sizes.values(), reverse=True)[:2]
    if not 2 <= folds <= largest or second < 2:
        raise FeatlexError(f"too few documents in each class for {folds} folds: {dict(sizes)}")
    if small := [label for label, size in sizes.items() if size < folds]:
        logger.warning(f"Some folds have no document of {quoted(small)}.")
    groups = None if group is None else _groups(reviews, group, folds)
    kind = StratifiedGroupKFold if group else StratifiedKFold
    splitter = kind(folds, shuffle=True, random_state=seed)
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # That was said above.
        splits = list(splitter.split(labels, labels, groups))
    return [([reviews[i] for i in train], [reviews[i] for i in test]) for train, test in splits]


def _groups(reviews: Sequence[Review], column: str, folds: int) -> list[str]:
    values = [r.columns.get(column, r.id if column == "id" else None) for r in reviews]
    if all(value is None for value in values):
        raise FeatlexError(f"no column {column!r} to group by")
    # A document with no value is a group of its own.
    groups = [f"#{i}" if v in (None, "") else f"={v}" for i, v in enumerate(values)]
    if len(set(groups)) < folds:
        raise FeatlexError(f"column {column!r} has too few different values for {folds} folds")
    return groups
