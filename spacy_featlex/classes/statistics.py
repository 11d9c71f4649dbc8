"""The nine term statistics of Rojas-Hernández et al., "Construction of domain-specific lexicons
based on term statistics", Table I.

With f a term's count in a class, T the class's count of all terms and C the corpus's:

    F1 = f / T                                  F6 = f / its largest count in one document
    F2 = f / C                                  F7 = f log2 C
    F3 = sum of its shares of the documents     F8 = f log2 f
    F4 = f / documents that have it             F9 = F1 log2(1 / F1)
    F5 = f / its smallest count in one document that has it
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array

from .counts import with_values

STATISTICS = tuple(f"F{number}" for number in range(1, 10))


def term_statistics(
    counts: csr_array, labels: ArrayLike, *, lengths: ArrayLike | None = None, balance: bool = False
) -> np.ndarray:
    """Return (9, classes, terms) from (documents, terms) counts and class numbers from 0.

    `lengths` is each document's count of all terms, where `counts` has only some of them.
    `balance` scales every class to the mean number of terms (for F3, of documents).

    >>> term_statistics(csr_array([[3, 1], [0, 2]]), [0, 1])[0].tolist()
    [[0.75, 0.25], [0.0, 1.0]]
    """
    counts, labels = csr_array(counts), np.asarray(labels)
    lengths = np.asarray(counts.sum(axis=1) if lengths is None else lengths, dtype=float)
    class_sizes, class_totals = np.bincount(labels), np.bincount(labels, lengths)
    corpus_total = max(class_totals.sum(), 1)
    result = np.zeros((len(STATISTICS), len(class_sizes), counts.shape[1]))
    for label in np.flatnonzero(class_totals):
        members = counts[labels == label].astype(float)
        members.eliminate_zeros()
        columns, values, width = members.indices, members.data, counts.shape[1]
        smallest, largest = np.full(width, np.inf), np.ones(width)
        np.minimum.at(smallest, columns, values)
        np.maximum.at(largest, columns, values)
        count = members.sum(axis=0)
        share = count / class_totals[label]
        document_shares = members.T @ (1 / np.maximum(lengths[labels == label], 1))
        per_document = count / np.maximum(np.bincount(columns, minlength=width), 1)
        if balance:
            count = share * class_totals.mean()
            document_shares *= class_sizes.mean() / class_sizes[label]
        result[:, label] = [
            share,
            count / corpus_total,
            document_shares,
            per_document,
            count / smallest,
            count / largest,
            count * np.log2(corpus_total),
            _times_log2(count),
            np.abs(_times_log2(share)),
        ]
    return result


def documents_by_class(counts: csr_array, membership: np.ndarray) -> np.ndarray:
    """The (classes, terms) numbers of documents, from a (documents, classes) matrix of 0 and 1."""
    return (with_values(counts, np.ones_like(counts.data)).T @ membership).T


def _times_log2(values: np.ndarray) -> np.ndarray:
    return values * np.log2(np.where(values > 0, values, 1))
