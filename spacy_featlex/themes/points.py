"""What an opinion says, as terms: the stems of its target, its words and their clause."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import snowballstemmer

from ..lang.rules import language_name
from ..records import PRAISE, Offsets, Placed, Review
from ..text.grammar import Grammar
from ..text.memo import Memo
from ..text.personal import mask_details
from ..text.roles import SENTENCE_END, WORD, clause
from ..text.words import Range

_IN_TARGET, _IN_WORDS, _AROUND = 1.3, 1.0, 0.5  # what a term counts, by where it stands


class Point(NamedTuple):
    """`reasons` are the terms of its own target and words that name something."""

    terms: dict[str, float]
    reasons: frozenset[str]
    is_praise: bool

    @property
    def is_bare(self) -> bool:
        """Whether it gives a verdict and no reason, as "awful" and "waste of time" do."""
        return not self.reasons


class PointReader:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar, self.stem, rules = grammar, Memo(self._stem), grammar.rules
        verdicts = rules.lists("verdicts")
        on_both_sides = {*self.stem.of(verdicts.get("any", []))}
        self._verdicts = on_both_sides, on_both_sides | {*self.stem.of(verdicts.get("praise", []))}
        self._empty = {*self.stem.of(rules.words("empty_nouns") + rules.words("speakers"))}

    def product_terms(self, names: Iterable[str]) -> set[str]:
        return {self.stem[word] for name in names for word in self.grammar.split(name)[-1:]}

    def is_verdict(self, word: str) -> bool:
        return self.stem[word] in self._verdicts[False]

    def terms_of(self, phrase: str, is_praise: bool = False) -> set[str]:
        words = self.grammar.split(phrase)
        return {term for _, term in self._terms(words, self.grammar.roles(words), is_praise)}

    @cached_property
    def _stemmer(self) -> Any:
        name = language_name(self.grammar.rules.lang).split()[0].lower()
        return snowballstemmer.stemmer(name) if name in snowballstemmer.algorithms() else None

    def _stem(self, word: str) -> str:
        return self._stemmer.stemWord(word[:40]) if self._stemmer else word

    def _terms(self, words: list[str], roles: str, is_praise: bool) -> Iterator[tuple[int, str]]:
        """Each word with content, at its place."""
        for n, (stem, role) in enumerate(zip(self.stem.of(words), roles, strict=True)):
            if role in WORD and stem.isalpha() and stem not in self._verdicts[is_praise]:
                yield n, stem

    def __call__(self, review: Review) -> list[Point | None]:
        """One for each opinion. A neutral one has none."""
        if not review.opinions:
            return []
        words, starts = self.grammar.split_text(mask_details(review.text))
        roles = self.grammar.roles(words)

        def places(at: Offsets) -> Range:
            return bisect_left(starts, at[0]), bisect_left(starts, at[1])

        parts = [[places(at) for at in (o.target, o.extent) if at] for o in review.opinions]
        extents = [(min(p)[0], max(end for _, end in p)) if p else None for p in parts]
        firsts, lasts = (sorted(each[side] for each in extents if each) for side in (0, 1))

        def around(first: int, last: int) -> Range:
            """Up to the ends of the sentence, or halfway to the next opinion."""
            start, end = clause(roles, first, last, SENTENCE_END)
            if before := bisect_right(lasts, first):
                start = max(start, (lasts[before - 1] + first + 1) // 2)
            if (after := bisect_left(firsts, last)) < len(firsts):
                end = min(end, (firsts[after] + last + 1) // 2)
            return start, end

        def point(opinion: Placed, own: list[Range], extent: Range | None) -> Point:
            start, end = (
                around(*extent) if extent else places(opinion.sent or (0, len(review.text)))
            )
            is_praise, terms, reasons = opinion.kind == PRAISE, dict[str, float](), set()
            worths = dict.fromkeys(range(*own[-1]), _IN_WORDS) if own else {}
            worths |= dict.fromkeys(range(*own[0]), _IN_TARGET) if opinion.target else {}
            for n, term in self._terms(words[start:end], roles[start:end], is_praise):
                terms[term] = max(terms.get(term, 0), worths.get(start + n, _AROUND))
                if term not in self._empty and (start + n in worths or not own):
                    reasons.add(term)
            return Point(terms, frozenset(reasons), is_praise)

        found = zip(review.opinions, parts, extents, strict=True)
        return [point(*each) if each[0].kind else None for each in found]


@lru_cache(maxsize=4)
def point_reader(grammar: Grammar) -> PointReader:
    return PointReader(grammar)


def without(points: Iterable[Point | None], terms: set[str]) -> list[Point | None]:
    """For the product's own names, which say nothing about it."""
    return [
        point
        if not point or terms.isdisjoint(point.terms)
        else point._replace(
            terms={term: worth for term, worth in point.terms.items() if term not in terms},
            reasons=point.reasons - terms,
        )
        for point in points
    ]
