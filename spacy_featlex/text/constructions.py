"""Conjunctive constructions: two neighbouring terms, and what joins them (Cruz et al., 3.3.1).

A construction is inverse if it has a "but", or if just one side is negated, but not both.

>>> from spacy_featlex.text.grammar import get_grammar
>>> words = "bright but inaccurate".split()
>>> is_direct(get_grammar().roles(words), Construction(0, 1, 2, 3))
False
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from .grammar import Grammar
from .memo import Memo
from .negation import context
from .roles import Role, role_pattern

# A comma or conjunction, then any negators and words of degree, between two content words.
_GAP = role_pattern("""
    (?<= WORD/VERY ) (?: COMMA? AND/BUT/NOR CONTINUED* | COMMA )
    NOT/NEVER/ALSO/DEGREE/MORE/CONTINUED{0,5} (?= WORD | VERY (?! WORD/VERY) )
""")
# "Not only light but also sturdy" adds, whatever its conjunction.
_NOT_ONLY = role_pattern("SET_PHRASE CONTINUED/FUNCTION/THE/VERY/SO/FAIRLY* $")
_LONGEST_COMPOUND = 7


class Construction(NamedTuple):
    """The word ranges of the two terms."""

    left_start: int
    left_end: int
    right_start: int
    right_end: int


class Surface:
    """Finds the places where two terms could be joined. Others decide whether they are."""

    def __init__(self, grammar: Grammar) -> None:
        rules, forms = grammar.rules, grammar.forms
        self._infinitives = {tuple(head.split()) for head in rules.words("infinitive_heads")}
        self._compounds = frozenset(rules.words("compound_heads"))
        ambiguous = frozenset(rules.words("ambiguous_adjectives"))
        non_terms = frozenset(rules.words("non_terms"))
        opinionated = rules.grouped("opinion_words")
        # From the widest circle of words to the narrowest. Likely ones will do where there is
        # no parse; settled ones are adjectives whatever a tagger says.
        self.allowed = Memo[str, bool](lambda w: w.isalpha() and w not in non_terms)
        self.possible = Memo[str, bool](lambda w: self.allowed[w] and forms.may_be_term(w))
        self.likely = Memo[str, bool](
            lambda w: (
                self.possible[w]
                and bool(
                    forms.is_adjective(w) or w in opinionated or forms.base(w, forms.adjectives)
                )
            )
        )
        self.settled = Memo[str, bool](
            lambda w: self.allowed[w] and forms.is_adjective(w) and w not in ambiguous
        )

    def find(
        self, words: Sequence[str], roles: str, is_term: Memo[str, bool], *, sides: int = 2
    ) -> Iterator[Construction]:
        """The places with such a word on both sides, or on one."""
        for gap in _GAP.finditer(roles):
            left_end, right_start = gap.span()
            # Of the words of degree, only those like "pretty" are also terms.
            edges = left_end - 1, right_start
            if any(roles[i] == Role.VERY and not self.settled[words[i]] for i in edges):
                continue
            left_start = self._extend_left(words, roles, left_end - 1)
            found = any(is_term.of(words[left_start:left_end]))
            if found or sides == 1:
                right_end = self._extend_right(words, roles, right_start + 1)
                if found + any(is_term.of(words[right_start:right_end])) >= sides:
                    yield Construction(left_start, left_end, right_start, right_end)

    def _extend_left(self, words: Sequence[str], roles: str, start: int) -> int:
        limit = max(start - _LONGEST_COMPOUND, 1)
        while start > limit and roles[start - 1] == Role.HYPHEN:
            start -= 2
        if start > 1 and (words[start - 2], words[start - 1]) in self._infinitives:
            return start - 2
        if start and words[start - 1] in self._compounds:
            return start - 1
        return start

    def _extend_right(self, words: Sequence[str], roles: str, end: int) -> int:
        verbs = Role.CONTENT, Role.THINK
        if roles[end + 1 : end + 2] in verbs and (words[end - 1], words[end]) in self._infinitives:
            return end + 2
        if roles[end : end + 1] in verbs and words[end - 1] in self._compounds:
            return end + 1
        limit = min(end + _LONGEST_COMPOUND, len(words) - 1)
        while end < limit and roles[end] == Role.HYPHEN:
            end += 2
        return end


@lru_cache(maxsize=16)
def get_surface(grammar: Grammar) -> Surface:
    return Surface(grammar)


def is_direct(roles: str, found: Construction) -> bool | None:
    """Whether the terms agree in orientation. None where a dominant expression hides that."""
    left = context(roles, found.left_start, found.left_end)
    right = context(roles, found.right_start, found.right_end)
    if left.dominant or right.dominant:
        return None
    contrast = Role.BUT in roles[found.left_end : found.right_start]
    contrast &= not _NOT_ONLY.search(roles, max(found.left_start - 6, 0), found.left_start)
    return (left.negated != right.negated) == contrast
