"""Guessing the word behind a misspelling, but only where few real words lie that close."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from .forms import Forms

_REPEATS = re.compile(r"(.)(?=\1)")
_VOWELS = str.maketrans("", "", "aeiouy")
# Shorter words are too often other words: "diner" and "dinner", "battery" and "buttery".
_SHORTEST, _SHORTEST_ADJECTIVE = 7, 8
_SIMILARITY = 0.85


def _undoubled(word: str) -> str:
    return _REPEATS.sub("", word)


def _consonants(word: str) -> str:
    return word[0] + _undoubled(word[1:].translate(_VOWELS))


class Speller:
    """Forgives doubled letters in long words, and a wrong vowel in long adjectives."""

    def __init__(self, known: Iterable[str], forms: Forms) -> None:
        self._real_words = forms.uninflected
        long_words = sorted(word for word in known if len(word) >= _SHORTEST)
        self._by_letters = {_undoubled(word): word for word in long_words}
        self._by_consonants: dict[str, list[str]] = {}
        for word in long_words:
            if len(word) >= _SHORTEST_ADJECTIVE and forms.is_adjective(word):
                self._by_consonants.setdefault(_consonants(word), []).append(word)

    def correct(self, word: str) -> str | None:
        if len(word) < _SHORTEST or word in self._real_words:
            return None
        if found := self._by_letters.get(_undoubled(word)):
            return found
        candidates = self._by_consonants.get(_consonants(word))
        near = get_close_matches(word, candidates, 1, _SIMILARITY) if candidates else []
        return near[0] if near else None
