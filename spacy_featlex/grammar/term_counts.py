"""Texts or Docs to a sparse matrix of term counts."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, count
from typing import Any, NamedTuple

import numpy as np
import spacy
from scipy.sparse import csr_array
from spacy.attrs import ORTH
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from ..errors import FeatlexError
from .class_terms import TermsOfWord

BATCH_CHARACTERS = 4_000_000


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


def new_columns() -> dict[Any, int]:
    """A mapping that numbers each key when it first meets it."""
    return defaultdict(count().__next__)


def blank_pipeline(lang: str) -> Language:
    try:
        return spacy.blank(lang)
    except ImportError as error:
        raise FeatlexError(f"spaCy cannot tokenise the language {lang!r}: {error}") from None


def batches(documents: Iterable[str | Doc]) -> Iterator[list[str | Doc]]:
    batch, size = [], 0
    for document in documents:
        batch.append(document)
        # A Doc's length is in tokens, and each takes far more memory than a character.
        size += (len(document) + 1) * (1 if isinstance(document, str) else 50)
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def count_terms(
    documents: Sequence[str | Doc], lang: str, terms_of: TermsOfWord, columns: dict[str, int]
) -> TermCounts:
    """Count the terms in `columns`, which takes in new ones if it came from `new_columns`."""
    token_counts, tokens = _count_tokens(documents, lang)
    # Splitting drops white space, and undoes a merge of several words into one token.
    terms = [[t for word in token.lower().split() for t in terms_of(word)] for token in tokens]
    sizes = np.fromiter(map(len, terms), np.float32, len(terms))
    if not isinstance(columns, defaultdict):
        terms = [[term for term in row if term in columns] for row in terms]
    return TermCounts(token_counts @ _count(terms, columns), token_counts @ sizes)


def _count_tokens(documents: Sequence[str | Doc], lang: str) -> tuple[csr_array, list[str]]:
    """The (documents, distinct tokens) counts, and those tokens."""
    docs = [document for document in documents if isinstance(document, Doc)]
    if len(docs) == len(documents) and len({id(doc.vocab) for doc in docs}) == 1:
        return _count_in_docs(docs)
    texts = [document if isinstance(document, str) else document.text for document in documents]
    nlp = _bare_pipeline(lang)
    with nlp.memory_zone():
        if not isinstance(nlp.tokenizer, Tokenizer):
            return _count_in_docs(map(nlp.tokenizer, texts))
        # spaCy's rules work between spaces, so each distinct chunk is tokenised only once.
        chunks = new_columns()
        chunk_counts = _count([text.split() for text in texts], chunks)
        token_counts, tokens = _count_in_chunks(nlp.tokenizer, list(chunks))
    return chunk_counts @ token_counts, tokens


@cache
def _bare_pipeline(lang: str) -> Language:
    nlp = blank_pipeline(lang)
    nlp.vocab.lex_attr_getters = {}  # only the text is read, and they cost more than tokenising
    return nlp


def _count_in_docs(docs: Iterable[Doc]) -> tuple[csr_array, list[str]]:
    rows = []
    for doc in docs:
        rows.append(doc.to_array(ORTH))
    return _count_hashes(np.concatenate(rows), np.cumsum([0, *map(len, rows)]), doc)


def _count_in_chunks(tokenize: Callable, chunks: list[str]) -> tuple[csr_array, list[str]]:
    doc = tokenize("\n".join([*chunks, ""]))
    hashes = doc.to_array(ORTH)
    ends = np.flatnonzero(hashes == doc.vocab.strings["\n"]) + 1
    return _count_hashes(hashes, np.concatenate([[0], ends]), doc)


def _count_hashes(hashes: np.ndarray, bounds: np.ndarray, doc: Doc) -> tuple[csr_array, list[str]]:
    distinct, indices = np.unique(hashes, return_inverse=True)
    strings = doc.vocab.strings
    return _ones(indices, bounds, len(distinct)), [strings[key] for key in distinct.tolist()]


def _count(rows: list[list[str]], columns: dict[str, int]) -> csr_array:
    indices = np.fromiter(map(columns.__getitem__, chain.from_iterable(rows)), np.int32)
    return _ones(indices, np.cumsum([0, *map(len, rows)]), len(columns))


def _ones(indices: np.ndarray, bounds: np.ndarray, width: int) -> csr_array:
    """Repeats of a column in a row add up as soon as the matrix is multiplied."""
    parts = np.ones(len(indices), np.float32), indices.astype(np.int32), bounds.astype(np.int32)
    return csr_array(parts, shape=(len(bounds) - 1, width))
