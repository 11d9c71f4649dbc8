"""Finding listed phrases of two words or more."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, count, pairwise
from typing import Generic, TypeVar

V = TypeVar("V")


class PhraseIndex(Generic[V]):
    def __init__(self, phrases: Mapping[tuple[str, ...], V]) -> None:
        self._phrases = phrases
        lengths: dict[tuple[str, ...], set[int]] = {}
        for phrase in phrases:
            lengths.setdefault(phrase[:2], set()).add(len(phrase))
        self._lengths = {pair: sorted(sizes, reverse=True) for pair, sizes in lengths.items()}

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, V]]:
        """Every occurrence as (start, end, value), by start and then longest first."""
        for start in compress(count(), map(self._lengths.__contains__, pairwise(words))):
            for size in self._lengths[words[start], words[start + 1]]:
                phrase = tuple(words[start : start + size])
                if len(phrase) == size and phrase in self._phrases:
                    yield start, start + size, self._phrases[phrase]
