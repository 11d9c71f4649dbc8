"""Which terms a class lexicon may publish: those of several writers, and no personal detail."""

import re
from collections import Counter
from itertools import chain

from ..text.personal import INTRODUCED_SHARE, introduced
from .terms import TermsOfWord

_ADDRESS_OR_CODE = re.compile(r"@\w|://|\w\.[a-z]{2}|\d[a-z]+\d|[a-z]{2}\d+[a-z]")
_TELLING_DIGITS = 4  # So many may be a part of someone's number.
_STOCK_WORDS = 2  # Many people write "Good" or "Thank you", each for themselves.


class Writers:
    """Notes, document by document, which are repeats and which words they use as names."""

    def __init__(self, terms_of: TermsOfWord) -> None:
        self.is_original = bytearray()
        self._terms_of = terms_of
        self._seen: set[int] = set()
        self._as_name: Counter[str] = Counter()

    def add(self, text: str) -> None:
        words = text.lower().split()
        key = hash(tuple(words))
        self.is_original.append(key not in self._seen or len(words) <= _STOCK_WORDS)
        self._seen.add(key)
        if names := set(introduced(words)):
            self._as_name.update(chain.from_iterable(map(self._terms_of, names)))

    def is_public(self, term: str, documents: float) -> bool:
        """Of an address, a code or a long number, only the shape is."""
        return term.startswith("<") or not (
            _ADDRESS_OR_CODE.search(term)
            or sum(map(str.isdigit, term)) >= _TELLING_DIGITS
            or self._as_name[term] >= INTRODUCED_SHARE * documents
        )
