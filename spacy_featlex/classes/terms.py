"""Pre-processing: the terms that a word stands for (Rojas-Hernández et al., section IV-A).

The paper expands abbreviations, and drops stop words, numbers and symbols. The combined method
keeps them, and adds stems and shapes. A word needs no context, so each is looked at only once.

>>> term_finder("paper", "en", {"2morrow": "by tomorrow"})("2morrow")
['tomorrow']
>>> term_finder("combined", "en", {})("delivered")
('delivered', 'deli*', 'deliver*')
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from spacy.util import get_lang_class

from ..errors import FeatlexError, check_method

TermsOfWord = Callable[[str], Sequence[str]]

SHORT_STEM, LONG_STEM = 4, 7
LONG_NUMBER = 10

_LINK = re.compile(r"^www\.|^https?:|\w\.(com|net|org|co)\b")
_EMAIL = re.compile(r"\w@[\w-]+\.\w")
_DIGITS = re.compile(r"\d+")
_LETTERS = re.compile(r"[^\W\d]+")
_WORD_PUNCTUATION = "-'’.\u200c"


def term_finder(method: str, lang: str, abbreviations: Mapping[str, str]) -> TermsOfWord:
    """Return the function from a lower-case word to its terms."""
    check_method(method)
    try:
        stop_words = get_lang_class(lang).Defaults.stop_words
    except ImportError:
        raise FeatlexError(f"spaCy has no language {lang!r}") from None
    terms_of = partial(_paper_terms, stop_words) if method == "paper" else _combined_terms
    return partial(_expanded, abbreviations, terms_of) if abbreviations else terms_of


def _expanded(abbreviations: Mapping[str, str], terms_of: TermsOfWord, word: str) -> Sequence[str]:
    return [term for part in abbreviations.get(word, word).split() for term in terms_of(part)]


def _paper_terms(stop_words: Collection[str], word: str) -> Sequence[str]:
    return (word,) if word not in stop_words and _is_word(word) else ()


def _combined_terms(word: str) -> Sequence[str]:
    if not word.isalpha():
        if shape := _shape(word):
            return word, shape
        if not _is_word(word):
            return () if _is_plain_punctuation(word) else (word,)
    if len(word) >= LONG_STEM:
        return word, word[:SHORT_STEM] + "*", word[:LONG_STEM] + "*"
    return (word, word[:SHORT_STEM] + "*") if len(word) >= SHORT_STEM else (word,)


def _is_word(word: str) -> bool:
    # isalpha alone would reject every script that writes its vowels as combining marks.
    return word.isalpha() or (
        word[0].isalpha()
        and all(unicodedata.category(c)[0] in "LM" or c in _WORD_PUNCTUATION for c in word)
    )


def _is_plain_punctuation(word: str) -> bool:
    """Commas, quotes and dots say little; `?`, `!`, `£` and `:)` say more."""
    return len(set(word)) == 1 and word[0] not in "?!" and unicodedata.category(word[0])[0] == "P"


def _shape(word: str) -> str | None:
    if "@" in word and _EMAIL.search(word):
        return "<email>"
    if _LINK.search(word):
        return "<link>"
    digits = max(map(len, _DIGITS.findall(word)), default=0)
    if digits >= LONG_NUMBER:
        return "<long-number>"
    if digits == len(word):
        return f"<{digits}-digit>"
    return f"<{_LETTERS.sub('a', _DIGITS.sub('9', word))}>" if digits else None
