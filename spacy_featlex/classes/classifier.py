"""Classifying documents with a class lexicon."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, repeat
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from spacy.tokens import Doc

from .counts import TermCounter, batches
from .lexicon import ClassLexicon
from .terms import term_finder
from .vote import votes


class Verdict(NamedTuple):
    """`terms` is what each deciding term gave `label` over the runner-up, largest first."""

    label: str
    cats: dict[str, float]
    terms: dict[str, float]


def classify(
    lexicon: ClassLexicon, documents: Iterable[str | Doc], *, deciding_terms: int = 5
) -> Iterator[Verdict]:
    """Classify texts as `featlex_textcat` would, but faster, since no Doc is made for each."""
    classifier = Classifier(lexicon)
    for batch in batches([documents] if isinstance(documents, str | Doc) else documents):
        yield from classifier.verdicts(batch, deciding_terms)


class Classifier:
    """A lexicon as arrays."""

    def __init__(self, lexicon: ClassLexicon) -> None:
        self.lexicon = lexicon
        classes = lexicon.classes
        self._terms = np.array(list(lexicon.terms), dtype=object)
        terms_of = term_finder(lexicon.method, lexicon.lang, lexicon.abbreviations)
        columns = {term: column for column, term in enumerate(lexicon.terms)}
        self._count = TermCounter(lexicon.lang, terms_of, columns)
        scores = [entry.scores.get(label, 0.0) for entry in lexicon for label in classes]
        self._scores = np.array(scores, dtype=float).reshape(-1, len(classes))
        self._bias = np.array([lexicon.bias.get(label, 0.0) for label in classes])
        self._priors = np.array(list(lexicon.priors.values())) / sum(lexicon.priors.values())

    def verdicts(self, documents: Sequence[str | Doc], deciding_terms: int) -> Iterator[Verdict]:
        lexicon, classes = self.lexicon, self.lexicon.classes
        counts = self._count(documents)
        if lexicon.method == "paper":
            evidence, cats = counts.matrix.sign(), votes(counts.matrix, self._scores, self._priors)
        else:
            evidence = counts.damped()
            totals = evidence @ self._scores + self._bias
            cats = np.exp(totals - totals.max(axis=1, keepdims=True))
            cats[np.diff(evidence.indptr) == 0] = self._priors
        cats /= cats.sum(axis=1, keepdims=True)
        ranking = np.argsort(-cats, axis=1, kind="stable")
        return map(
            Verdict,
            [classes[best] for best in ranking[:, 0].tolist()],
            map(dict, map(zip, repeat(classes), zip(*cats.T.tolist(), strict=True))),
            self._deciding(evidence, ranking, deciding_terms),
        )

    def _deciding(
        self, evidence: csr_array, ranking: np.ndarray, limit: int
    ) -> list[dict[str, float]]:
        evidence.sort_indices()  # so that ties fall the same way in any batch
        rows = np.repeat(np.arange(len(ranking)), np.diff(evidence.indptr))
        columns = evidence.indices
        leads = self._scores[columns, ranking[rows, 0]] - self._scores[columns, ranking[rows, 1]]
        gains = (evidence.data * leads).round(4)
        order = np.flatnonzero(gains > 0)
        order = order[np.lexsort((-gains[order], rows[order]))]
        starts = np.searchsorted(rows[order], np.arange(len(ranking) + 1))
        order = order[np.arange(len(order)) - starts[rows[order]] < limit]
        sizes = np.minimum(np.diff(starts), max(limit, 0)).tolist()
        pairs = zip(self._terms[columns[order]].tolist(), gains[order].tolist(), strict=True)
        return [dict(islice(pairs, size)) for size in sizes]
