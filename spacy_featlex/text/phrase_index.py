"""Finding listed phrases of two words or more."""

from collections.abc import Mapping, Sequence
from itertools import compress, count, repeat
from operator import contains
from typing import Any, Generic, TypeVar

V = TypeVar("V")
Node = dict[str, Any]
_END = ""  # No word is empty.
_NOTHING: Node = {}


class PhraseIndex(Generic[V]):
    def __init__(self, phrases: Mapping[tuple[str, ...], V]) -> None:
        self._trie: Node = {}
        for phrase, value in phrases.items():
            node = self._trie
            for word in phrase:
                node = node.setdefault(word, {})
            node[_END] = value

    def find(self, words: Sequence[str]) -> list[tuple[int, int, V]]:
        """Every occurrence as (start, end, value), by start and then longest first."""
        found: list[tuple[int, int, V]] = []
        openers = list(map(self._trie.get, words, repeat(_NOTHING)))
        for start in compress(count(), map(contains, openers, words[1:])):
            node, end, at = openers[start], start + 1, len(found)
            while end < len(words) and words[end] in node:
                node = node[words[end]]
                end += 1
                if _END in node:
                    found.insert(at, (start, end, node[_END]))
        return found
