"""Which terms a class lexicon may publish: those of several writers, and no personal detail."""

import re
from array import array
from collections import Counter
from itertools import chain

import numpy as np

from ..text.personal import INTRODUCED_SHARE, introduced
from .terms import TermsOfWord

_ADDRESS_OR_CODE = re.compile(r"@\w|://|\w\.[a-z]{2}|\d[a-z]+\d|[a-z]{2}\d+[a-z]")
_TELLING_DIGITS = 4  # So many may be a part of someone's number.
_STOCK_WORDS = 2  # Many people write "Good" or "Thank you", each for themselves.


class Writers:
    """Notes, document by document, which are repeats and which words they use as names."""

    def __init__(self, terms_of: TermsOfWord) -> None:
        self._terms_of = terms_of
        self._texts = array("q")
        self._as_name: Counter[str] = Counter()

    def add(self, text: str) -> None:
        words = text.lower().split()
        self._texts.append(hash(tuple(words)) if len(words) > _STOCK_WORDS else len(self._texts))
        if names := set(introduced(words)):
            self._as_name.update(chain.from_iterable(map(self._terms_of, names)))

    def originals(self) -> np.ndarray:
        """For each document, 1 unless it repeats an earlier one."""
        firsts = np.unique(self._texts, return_index=True)[1]
        return np.bincount(firsts, minlength=len(self._texts)).astype(np.float32)

    def is_public(self, term: str, documents: float) -> bool:
        """Of an address, a code or a long number, only the shape is."""
        return term.startswith("<") or not (
            _ADDRESS_OR_CODE.search(term)
            or sum(map(str.isdigit, term)) >= _TELLING_DIGITS
            or self._as_name[term] >= INTRODUCED_SHARE * documents
        )
