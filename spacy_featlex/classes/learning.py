"""Learning a class lexicon from labelled documents."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.sparse import vstack
from spacy.tokens import Doc

from ..corpus import as_reviews
from ..corpus.screening import Copies
from ..errors import FeatlexError, logger
from ..lang.abbreviations import builtin_abbreviations
from ..parallel import progress
from ..records import Review
from ..text.memo import new_columns
from .counts import TermCounter, TermCounts, batches
from .lexicon import ClassLexicon, ClassTerm
from .privacy import Writers
from .selection import select_terms
from .statistics import STATISTICS, documents_by_class, term_statistics
from .stems import fold_stems
from .terms import TermsOfWord, term_finder
from .weights import FEWEST_DOCUMENTS, term_weights

MAX_TERMS = 2000
MAX_CANDIDATES = 50_000


def learn_classes(
    documents: Iterable[Any],
    *,
    method: str = "combined",
    lang: str = "en",
    max_terms: int | None = None,
    abbreviations: Mapping[str, str] | None = None,
) -> ClassLexicon:
    """Learn, in one pass, from dicts with "text" and "label", Reviews, or Docs with `cats`."""
    max_terms = MAX_TERMS if max_terms is None else max_terms
    table = builtin_abbreviations(lang) if method == "paper" else {}
    table |= {short.lower(): full.lower() for short, full in (abbreviations or {}).items()}
    terms_of = term_finder(method, lang, table)
    writers = Writers(terms_of)
    counts, terms, classes, labels = _count_corpus(documents, lang, terms_of, writers)
    if max_terms < len(classes):
        raise FeatlexError(f"{len(classes)} classes need {len(classes)} or more terms")
    counts, terms = _candidates(counts, terms, writers, max(MAX_CANDIDATES, max_terms))
    if method == "paper":
        columns, scores = select_terms(counts, labels, max_terms)
        bias = {}
    else:
        columns, scores, biases = term_weights(counts, labels, max_terms)
        columns, scores = fold_stems(columns, scores, counts, terms, terms_of)
        bias = dict(zip(classes, biases.round(4).tolist(), strict=True))
    if not len(columns):
        raise FeatlexError("no term tells the classes apart: more documents are needed")
    counts = TermCounts(counts.matrix[:, columns], counts.lengths)
    entries = _entries([terms[column] for column in columns], scores, counts, classes, labels)
    priors = dict(zip(classes, (np.bincount(labels) / len(labels)).tolist(), strict=True))
    return ClassLexicon(entries, priors, bias, str(method), lang, table)


def labelled_documents(documents: Iterable[Any]) -> Iterator[Review]:
    """The documents that have a label. The rest are counted aloud."""
    counts = Counter[bool]()
    for review in as_reviews(documents):
        is_labelled = review.label not in (None, "")
        counts[is_labelled] += 1
        if is_labelled:
            yield review if type(review.label) is str else replace(review, label=str(review.label))
    if not counts[True]:
        raise FeatlexError('no document has a "label"' if counts else "no documents")
    if counts[False]:
        logger.warning(f"Skipped {counts[False]:,} documents that have no label")


def check_classes(classes: Collection[str], documents: int) -> None:
    if len(classes) < 2:
        raise FeatlexError(f"only one class, {min(classes)!r}: two or more are needed")
    if len(classes) > max(documents / 2, 20):
        problem = f"{len(classes):,} classes in {documents:,} documents"
        raise FeatlexError(f"{problem}: is this the label column?")


def _count_corpus(
    documents: Iterable[Any], lang: str, terms_of: TermsOfWord, writers: Writers
) -> tuple[TermCounts, list[str], list[str], np.ndarray]:
    """Return the counts, their terms, the sorted classes, and each document's class number."""
    columns, class_numbers, labels = new_columns(), new_columns(), []

    def texts() -> Iterator[str | Doc]:
        for review in Copies().left_out_of(labelled_documents(documents)):
            labels.append(class_numbers[review.label])
            writers.add(review.text)
            yield review.text if review.doc is None else review.doc

    count = TermCounter(lang, terms_of, columns)
    parts = list(map(count, batches(progress("Counting terms", " documents", texts()))))
    check_classes(class_numbers, len(labels))
    for part in parts:
        part.matrix.resize(len(part.lengths), len(columns))
    matrices, lengths = zip(*parts, strict=True)
    counts = TermCounts(vstack(matrices, format="csr"), np.concatenate(lengths))
    classes = sorted(class_numbers)
    ranks = np.argsort([class_numbers[label] for label in classes])
    return counts, list(columns), classes, ranks[labels]


def _candidates(
    counts: TermCounts, terms: list[str], writers: Writers, limit: int
) -> tuple[TermCounts, list[str]]:
    """The commonest terms, sorted, so that no tie depends on the order they were met in."""
    documents = documents_by_class(counts.matrix, writers.originals())
    shared = np.flatnonzero(documents >= FEWEST_DOCUMENTS).tolist()
    public = (column for column in shared if writers.is_public(terms[column], documents[column]))
    common = np.array(sorted(public, key=terms.__getitem__), int)
    if not len(common):
        raise FeatlexError("there are no words that two documents share, to learn from")
    common = common[np.sort(np.argsort(-documents[common], kind="stable")[:limit])]
    matrix = counts.matrix[:, common]
    matrix.sort_indices()  # Docs and texts then add up alike.
    return TermCounts(matrix, counts.lengths), [terms[i] for i in common]


def _entries(
    terms: list[str], scores: np.ndarray, counts: TermCounts, classes: list[str], labels: np.ndarray
) -> dict[str, ClassTerm]:
    def by_class(table: np.ndarray) -> list[dict[str, float]]:
        return [dict(zip(classes, row, strict=True)) for row in table.T.tolist()]

    membership = np.eye(len(classes), dtype=np.float32)[labels]
    statistics = _significant(term_statistics(counts.matrix, labels, lengths=counts.lengths))
    tables = documents_by_class(counts.matrix, membership).astype(int), *statistics
    names = "documents", *STATISTICS
    rows = zip(terms, by_class(scores.T.round(4) + 0.0), *map(by_class, tables), strict=True)
    entries = {t: ClassTerm(t, own, dict(zip(names, rest, strict=True))) for t, own, *rest in rows}
    return dict(sorted(entries.items()))


def _significant(values: np.ndarray, digits: int = 6) -> np.ndarray:
    magnitudes = np.ceil(np.log10(np.where(values > 0, values, 1)))
    scales = 10 ** np.maximum(digits - magnitudes, 0)
    return (values * scales).round() / scales
