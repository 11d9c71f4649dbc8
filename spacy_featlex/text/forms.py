"""What a word's spelling says: whether it is an adjective, and what it is a form of."""

import re
from collections.abc import Container

from ..lang import Rules
from .memo import Memo

_STRETCHED = re.compile(r"([^\W\d])\1\1+")


class Forms:
    def __init__(self, rules: Rules) -> None:
        self.adjectives = rules.grouped("adjectives")
        self._adjective_endings = tuple(rules.words("adjective_endings"))
        self._possible_endings = tuple(rules.words("possible_endings"))
        self._opposite_prefixes = tuple(rules.words("opposite_prefixes"))
        self.uninflected = frozenset(rules.words("uninflected"))
        self._inflections = [
            (kind, *pair)
            for kind in rules.table("inflections")
            for pair in rules.endings("inflections", kind)
        ]
        self._by_tail = Memo(self._inflections_for)
        self._comparative_endings = tuple(
            e for kind, e, _ in self._inflections if kind == "comparative"
        )

    def _inflections_for(self, tail: str) -> list[tuple[str, str, str]]:
        return [rule for rule in self._inflections if tail.endswith(rule[1][-2:])]

    def is_adjective(self, word: str) -> bool:
        # The length keeps out "table" and "cable".
        return word in self.adjectives or (len(word) > 6 and word.endswith(self._adjective_endings))

    def may_be_term(self, word: str) -> bool:
        """Whether it could be an adjective, participle or adverb."""
        return (
            self.is_adjective(word)
            or (len(word) > 3 and word.endswith(self._possible_endings))
            or self.base(word, self.adjectives) is not None
        )

    def is_comparative(self, word: str) -> bool:
        return (
            word.endswith(self._comparative_endings)
            and self._strip(word, self.adjectives)[0] == "comparative"
        )

    def base(self, word: str, known: Container[str]) -> str | None:
        """The known word that this one inflects or stretches ("goooood"), if there is one."""
        if _STRETCHED.search(word):
            spellings = (_STRETCHED.sub(r"\1\1", word), _STRETCHED.sub(r"\1", word))
            return next((spelling for spelling in spellings if spelling in known), None)
        return self._strip(word, known)[1]

    def opposite(self, word: str, known: Container[str]) -> str | None:
        """The known adjective that this one denies: "inviting" for "uninviting"."""
        if not word.startswith(self._opposite_prefixes):
            return None
        stems = (word.removeprefix(prefix) for prefix in self._opposite_prefixes)
        return next(
            (s for s in stems if 4 < len(s) < len(word) and s in known and self.may_be_term(s)),
            None,
        )

    def _strip(self, word: str, known: Container[str]) -> tuple[str | None, str | None]:
        if word in self.uninflected:
            return None, None
        for kind, ending, replacement in self._by_tail[word[-2:]]:
            if not word.endswith(ending) or len(word) < len(ending) + 3:
                continue
            stem = word.removesuffix(ending)
            undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
            for base in (stem + replacement, undoubled + replacement):
                if base in known and (kind == "other") != self.is_adjective(base):
                    return kind, base
        return None, None
