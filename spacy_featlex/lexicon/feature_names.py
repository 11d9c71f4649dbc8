"""Finding the names of features among words."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, count

from ..text.grammar import Grammar
from ..text.phrase_index import PhraseIndex
from .features import Features


class FeatureFinder:
    """A feature goes by its listed words, by its own name, and by their plurals."""

    def __init__(self, features: Features, grammar: Grammar) -> None:
        names: dict[tuple[str, ...], dict[str, None]] = {}
        for feature, listed in features.items():
            for name in listed:
                names.setdefault(tuple(grammar.split(name)), {})[feature] = None
        endings = grammar.rules.words("plural_endings")
        listed_names = set(names)
        for feature in features:
            for name in _own_names(feature):
                if (words := tuple(grammar.split(name))) not in listed_names or "#" in feature:
                    names.setdefault(words, {})[feature] = None
        self._words = {name[0]: tuple(found) for name, found in names.items() if len(name) == 1}
        for word, found in list(self._words.items()):
            for ending in endings:
                self._words.setdefault(word + ending, found)
                self._words.setdefault(word.removesuffix(ending), found)
        phrases = {name: tuple(found) for name, found in names.items() if len(name) > 1}
        for phrase, found in list(phrases.items()):
            for ending in endings:
                phrases.setdefault((*phrase[:-1], phrase[-1] + ending), found)
        self.phrases = PhraseIndex(phrases).find

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, tuple[str, ...]]]:
        """Each name's range, with the features that it names: phrases first, then single words."""
        yield from self.phrases(words)
        for i in compress(count(), map(self._words.__contains__, words)):
            yield i, i + 1, self._words[words[i]]


def _own_names(feature: str) -> list[str]:
    """Of an ENTITY#ATTRIBUTE label, the attribute says most about a word's orientation."""
    return [re.sub(r"[_\s]+", " ", feature.rpartition("#")[2])]
