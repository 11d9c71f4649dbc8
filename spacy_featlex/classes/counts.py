"""Texts or Docs to a sparse matrix of term counts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Sized
from functools import cache
from itertools import chain, filterfalse, repeat
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from spacy.attrs import ORTH
from spacy.language import Language
from spacy.strings import StringStore
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from ..parallel import batched
from ..parsing import blank_pipeline
from ..text.memo import MEMO_LIMIT, new_columns
from .terms import TermsOfWord

BATCH_CHARACTERS = 4_000_000
_UNKNOWN = repeat(-1)


class TermCounts(NamedTuple):
    """`matrix` is (documents, terms). `lengths` also counts the terms that have no column."""

    matrix: csr_array
    lengths: np.ndarray

    def damped(self) -> csr_array:
        """sqrt(count / length): neither repeating a word nor writing more shouts the rest down."""
        shares = self.matrix.data / np.repeat(self.lengths, np.diff(self.matrix.indptr))
        return with_values(self.matrix, np.sqrt(shares, out=shares))


def with_values(matrix: csr_array, values: np.ndarray) -> csr_array:
    """A matrix with the same cells filled, which shares the index arrays."""
    return csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def batches(documents: Iterable[str | Doc]) -> Iterator[list[str | Doc]]:
    # A Doc's length is in tokens, and each takes far more memory than a character.
    return batched(
        documents, BATCH_CHARACTERS, lambda d: (len(d) + 1) * (1 if isinstance(d, str) else 50)
    )


class TermCounter:
    """Counts the terms in `columns`, which takes in new ones if it came from `new_columns`."""

    def __init__(self, lang: str, terms_of: TermsOfWord, columns: dict[str, int]) -> None:
        self.lang, self.terms_of, self.columns = lang, terms_of, columns
        # A token's hash to the columns of its terms, where -1 is a term with no column.
        self._memo: dict[int, tuple[int, ...]] = {}

    def __call__(self, documents: Sequence[str | Doc]) -> TermCounts:
        docs = [document for document in documents if isinstance(document, Doc)]
        if len(docs) == len(documents) and len({id(doc.vocab) for doc in docs}) == 1:
            return self._count_docs(docs)
        texts = [document if isinstance(document, str) else document.text for document in documents]
        nlp = _bare_pipeline(self.lang)
        with nlp.memory_zone():
            if not isinstance(nlp.tokenizer, Tokenizer):
                return self._count_docs(map(nlp.tokenizer, texts))
            # spaCy's rules work between spaces, so each distinct chunk is tokenised only once.
            chunks, rows = new_columns(), [text.split() for text in texts]
            indices = np.fromiter(map(chunks.__getitem__, chain.from_iterable(rows)), np.int32)
            doc = nlp.tokenizer("\n".join([*chunks, ""]))
            hashes = doc.to_array(ORTH)
            ends = np.flatnonzero(hashes == doc.vocab.strings["\n"]) + 1
            in_chunks = self._count_tokens(hashes, np.concatenate([[0], ends]), doc.vocab.strings)
        chunk_counts = _ones(indices, _bounds(rows), len(chunks))
        return TermCounts(chunk_counts @ in_chunks.matrix, chunk_counts @ in_chunks.lengths)

    def _count_docs(self, docs: Iterable[Doc]) -> TermCounts:
        rows = []
        for doc in docs:
            rows.append(doc.to_array(ORTH))
        return self._count_tokens(np.concatenate(rows), _bounds(rows), doc.vocab.strings)

    def _count_tokens(
        self, hashes: np.ndarray, bounds: np.ndarray, strings: StringStore
    ) -> TermCounts:
        distinct, indices = np.unique(hashes, return_inverse=True)
        rows = self._columns_of(distinct.tolist(), strings)
        columns, starts = np.fromiter(chain.from_iterable(rows), np.int32), _bounds(rows)
        known = np.flatnonzero(columns >= 0)
        token_terms = _ones(columns[known], np.searchsorted(known, starts), len(self.columns))
        tokens = _ones(indices, bounds, len(distinct))
        return TermCounts(tokens @ token_terms, tokens @ np.diff(starts).astype(np.float32))

    def _columns_of(self, hashes: list[int], strings: StringStore) -> list[tuple[int, ...]]:
        if len(self._memo) > MEMO_LIMIT:
            self._memo = {}
        memo, terms_of, columns = self._memo, self.terms_of, self.columns
        grows = isinstance(columns, defaultdict)
        for key in filterfalse(memo.__contains__, hashes):
            # Splitting drops white space, and undoes a merge of several words into one token.
            words = strings[key].lower().split()
            terms = terms_of(words[0]) if len(words) == 1 else chain(*map(terms_of, words))
            memo[key] = tuple(
                map(columns.__getitem__, terms) if grows else map(columns.get, terms, _UNKNOWN)
            )
        return list(map(memo.__getitem__, hashes))


@cache
def _bare_pipeline(lang: str) -> Language:
    nlp = blank_pipeline(lang)
    # Only a token's text is read, and its other attributes cost more than tokenising.
    nlp.vocab.lex_attr_getters = {}  # type: ignore[attr-defined]
    return nlp


def _bounds(rows: Sequence[Sized]) -> np.ndarray:
    return np.fromiter(chain([0], map(len, rows)), np.int32, len(rows) + 1).cumsum()


def _ones(indices: np.ndarray, bounds: np.ndarray, width: int) -> csr_array:
    """Repeats of a column in a row add up as soon as the matrix is multiplied."""
    parts = np.ones(len(indices), np.float32), indices.astype(np.int32), bounds.astype(np.int32)
    return csr_array(parts, shape=(len(bounds) - 1, width))
