"""How well a class lexicon classifies documents that it has not seen."""

import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold
from spacy.language import Language

from ..corpus import Review
from ..errors import FeatlexError, logger
from ..learn.class_lexicon import check_classes, labelled_documents, learn_classes
from ..lexicon.class_scores import classify


@dataclass(frozen=True)
class ClassScores:
    """`confusion` counts (true class, predicted class). `terms` is the mean lexicon size."""

    confusion: Counter[tuple[str, str]]
    terms: float | None = None

    @property
    def per_class(self) -> dict[str, dict[str, float]]:
        true: Counter[str] = Counter()
        predicted: Counter[str] = Counter()
        for (label, guess), count in self.confusion.items():
            true[label] += count
            predicted[guess] += count
        return {
            label: {
                "documents": true[label],
                "precision": self.confusion[label, label] / max(predicted[label], 1),
                "recall": self.confusion[label, label] / true[label],
            }
            for label in sorted(true)
        }

    @property
    def accuracy(self) -> float:
        return sum(self.confusion[c, c] for c in self.per_class) / self.confusion.total()

    @property
    def balanced_accuracy(self) -> float:
        return fmean(scores["recall"] for scores in self.per_class.values())

    @property
    def largest_class(self) -> "ClassScores":
        """The scores of always guessing the largest class."""
        sizes = {label: int(scores["documents"]) for label, scores in self.per_class.items()}
        largest = max(sizes, key=sizes.__getitem__)
        return ClassScores(Counter({(label, largest): size for label, size in sizes.items()}))

    def to_dict(self) -> dict[str, Any]:
        return {
            "accuracy": self.accuracy,
            "balanced_accuracy": self.balanced_accuracy,
            "largest_class_accuracy": self.largest_class.accuracy,
            "terms": self.terms,
            "classes": self.per_class,
        }


def cross_validate_classes(
    documents: Iterable[Any],
    *,
    folds: int = 5,
    group: str | None = None,
    seed: int = 0,
    **learning: Any,
) -> ClassScores:
    """Run `learn_classes(**learning)` inside each stratified fold, and pool the verdicts."""
    confusion: Counter[tuple[str, str]] = Counter()
    sizes = []
    for train, test in split_documents(documents, folds=folds, group=group, seed=seed):
        lexicon = learn_classes(train, **learning)
        verdicts = classify(lexicon, (r.text if r.doc is None else r.doc for r in test))
        confusion.update((str(r.label), v.label) for r, v in zip(test, verdicts, strict=True))
        sizes.append(len(lexicon))
    return ClassScores(confusion, fmean(sizes))


def score_classes(nlp: Language, documents: Iterable[Any]) -> ClassScores:
    """Score any pipeline that sets `doc.cats`."""
    confusion: Counter[tuple[str, str]] = Counter()
    known: set[str] = set()
    pairs = ((review.text, str(review.label)) for review in labelled_documents(documents))
    for doc, label in nlp.pipe(pairs, as_tuples=True):
        if not doc.cats:
            raise FeatlexError("this pipeline sets no classes: make one with `featlex terms`")
        known.update(doc.cats)
        confusion[label, max(doc.cats, key=doc.cats.__getitem__)] += 1
    if unknown := sorted({label for label, _ in confusion} - known):
        logger.warning(f"The pipeline has no class {', '.join(unknown[:10])}: counted as errors.")
    return ClassScores(confusion)


def split_documents(
    documents: Iterable[Any], *, folds: int = 5, group: str | None = None, seed: int = 0
) -> list[tuple[list[Review], list[Review]]]:
    """Stratified (train, test) pairs. Documents with one value in column `group` stay together."""
    reviews = list(labelled_documents(documents))
    labels = [str(review.label) for review in reviews]
    sizes = Counter(labels)
    check_classes(sizes, len(reviews))
    largest, second = sorted(sizes.values(), reverse=True)[:2]
    if folds < 2:
        raise FeatlexError("two or more folds are needed")
    if largest < folds or second < 2:
        raise FeatlexError(f"too few documents in each class for {folds} folds: {dict(sizes)}")
    if small := [label for label, size in sizes.items() if size < folds]:
        logger.warning(f"Some folds have no document of {', '.join(small[:10])}.")
    groups = None if group is None else _groups(reviews, group, folds)
    splitter = StratifiedKFold if group is None else StratifiedGroupKFold
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The least populated class")  # said above
        splits = list(
            splitter(folds, shuffle=True, random_state=seed).split(labels, labels, groups)
        )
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
