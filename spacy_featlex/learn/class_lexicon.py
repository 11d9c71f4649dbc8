"""Learning a class lexicon from labelled documents."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.sparse import vstack
from spacy.tokens import Doc
from tqdm import tqdm

from ..corpus import Review, as_reviews
from ..errors import FeatlexError, logger
from ..grammar.class_terms import TermsOfWord, term_finder
from ..grammar.term_counts import TermCounter, TermCounts, batches, new_columns
from ..lang.abbreviations import builtin_abbreviations
from ..lexicon.classes import ClassLexicon, ClassTerm
from .stem_folding import fold_stems
from .term_statistics import STATISTICS, documents_by_class, term_statistics
from .term_votes import term_votes
from .term_weights import term_weights

MAX_TERMS = 2000
MAX_CANDIDATES = 50_000
# Below this many documents, even a term that only one of them has is worth keeping.
FEW_DOCUMENTS = 200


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
    counts, terms, classes, labels = _count_corpus(documents, lang, terms_of)
    if max_terms < len(classes):
        raise FeatlexError(f"{len(classes)} classes need {len(classes)} or more terms")
    min_documents = 1 if len(labels) < FEW_DOCUMENTS else 2
    counts, terms = _candidates(counts, terms, min_documents, max(MAX_CANDIDATES, max_terms))
    if method == "paper":
        columns, scores = term_votes(counts, labels, max_terms)
        bias = {}
    else:
        columns, scores, biases = term_weights(counts, labels, max_terms, min_documents)
        columns, scores = fold_stems(columns, scores, counts, terms, terms_of)
        bias = dict(zip(classes, biases.round(4).tolist(), strict=True))
    if not len(columns):
        raise FeatlexError("no term tells the classes apart: more documents are needed")
    counts = TermCounts(counts.matrix[:, columns], counts.lengths)
    entries = _entries([terms[column] for column in columns], scores, counts, classes, labels)
    priors = dict(zip(classes, (np.bincount(labels) / len(labels)).tolist(), strict=True))
    return ClassLexicon(entries, priors, bias, str(method), lang, table)


def labelled_documents(documents: Iterable[Any]) -> Iterator[Review]:
    """The documents that have a label, with that label as text. The rest are counted aloud."""
    kept = skipped = 0
    for review in as_reviews(documents):
        label = review.label
        if label is None or label == "":
            skipped += 1
            continue
        kept += 1
        as_text = str(label)
        yield review if as_text == review.label else replace(review, label=as_text)
    if not kept:
        raise FeatlexError(
            'no document has a label: a "label" column is needed' if skipped else "no documents"
        )
    if skipped:
        logger.warning(f"Skipped {skipped:,} of {kept + skipped:,} documents: they have no label.")


def check_classes(classes: Collection[str], documents: int) -> None:
    if len(classes) < 2:
        raise FeatlexError(f"only one class, {min(classes)!r}: two or more are needed")
    if len(classes) > max(documents / 2, 20):
        raise FeatlexError(
            f"{len(classes):,} classes in {documents:,} documents: is this the label column?"
        )


def _count_corpus(
    documents: Iterable[Any], lang: str, terms_of: TermsOfWord
) -> tuple[TermCounts, list[str], list[str], np.ndarray]:
    """Return the counts, their terms, the sorted classes, and each document's class number."""
    columns, class_numbers, labels = new_columns(), new_columns(), []

    def texts() -> Iterator[str | Doc]:
        for review in labelled_documents(documents):
            labels.append(class_numbers[review.label])
            yield review.text if review.doc is None else review.doc

    parts, count = [], TermCounter(lang, terms_of, columns)
    with tqdm(desc="Counting terms", unit=" documents", delay=2, disable=None) as progress:
        for batch in batches(texts()):
            parts.append(count(batch))
            progress.update(len(batch))
    check_classes(class_numbers, len(labels))
    for part in parts:
        part.matrix.resize(len(part.lengths), len(columns))
    matrices, lengths = zip(*parts, strict=True)
    counts = TermCounts(vstack(matrices, format="csr"), np.concatenate(lengths))
    classes = sorted(class_numbers)
    ranks = np.argsort([class_numbers[label] for label in classes])
    return counts, list(columns), classes, ranks[labels]


def _candidates(
    counts: TermCounts, terms: list[str], min_documents: int, limit: int
) -> tuple[TermCounts, list[str]]:
    """The commonest terms, sorted, so that no tie depends on the order they were met in."""
    documents = documents_by_class(counts.matrix, np.ones(len(counts.lengths), np.float32))
    common = np.array(
        sorted(np.flatnonzero(documents >= min_documents).tolist(), key=terms.__getitem__), int
    )
    if not len(common):
        raise FeatlexError("the documents have no words to learn from")
    common = common[np.sort(np.argsort(-documents[common], kind="stable")[:limit])]
    return TermCounts(counts.matrix[:, common], counts.lengths), [terms[i] for i in common]


def _entries(
    terms: list[str], scores: np.ndarray, counts: TermCounts, classes: list[str], labels: np.ndarray
) -> dict[str, ClassTerm]:
    def by_class(table: np.ndarray) -> list[dict[str, float]]:
        return [dict(zip(classes, row, strict=True)) for row in table.T.tolist()]

    membership = np.eye(len(classes), dtype=np.float32)[labels]
    statistics = _significant(term_statistics(counts.matrix, labels, lengths=counts.lengths))
    tables = documents_by_class(counts.matrix, membership).astype(int), *statistics
    names = "documents", *STATISTICS
    entries = {
        term: ClassTerm(term, term_scores, dict(zip(names, values, strict=True)))
        for term, term_scores, *values in zip(
            terms, by_class(scores.T.round(4) + 0.0), *map(by_class, tables), strict=True
        )
    }
    return dict(sorted(entries.items()))


def _significant(values: np.ndarray, digits: int = 6) -> np.ndarray:
    magnitudes = np.ceil(np.log10(np.where(values > 0, values, 1)))
    scales = 10 ** np.maximum(digits - magnitudes, 0)
    return (values * scales).round() / scales
