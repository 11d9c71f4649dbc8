"""Counting how reviews use each word, overall and where it is said of a feature.

A word's company is the mean polarity, by the general lexicon, of the other opinion words in its
sentence and, at half weight, in the sentences on either side.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np

from ...records import Review
from ...text.grammar import Grammar
from ...text.negation import LEANING, context
from ...text.personal import Names
from ...text.roles import ANY_WISH, DOMINANT_CUE, NEGATOR, SENTENCE_END, WORD, Role, role_pattern
from ...text.sides import sides
from ...text.words import NEWLINE
from ..feature_names import FeatureFinder
from ..features import IGNORE
from ..general import general_matcher
from ..orientation import Reading, term_value
from ..usage import A_NAME, EVERY_WORD, EXAMPLES, Counts, Key, Usage

LOW_RATING, HIGH_RATING = 2.5, 4.0
_FEWEST_USES = _FEWEST_REVIEWS = 3
_EXAMPLE_LENGTHS = range(20, 160)
_MOST_KEYS = 400_000
_CUE_REACH = 5
# What is said of a feature's name: "big, bright room", or "room was not big but bright".
_BEFORE_NAME = role_pattern("(WORD) (?: (?: COMMA | COMMA? AND/BUT )? (WORD) )? $")
_AFTER_NAME = role_pattern("""
    CONTENT? (?: BREAK? FUNCTION/THINK{1,3} )?
    NOT/NEVER/FILLER/TOO/SUFFICIENTLY/THINK/CONTINUED{0,4} (WORD)
    (?: (?: COMMA | COMMA? AND/BUT ) NOT/DEGREE/TOO/CONTINUED{0,3} (WORD) )?
""")
Tally = tuple[list[Key], np.ndarray, Names]  # a row of `Counts` for each key


@dataclass(frozen=True)
class UsageCounter:
    """Counts a batch. It is sent to the workers."""

    grammar: Grammar
    finder: FeatureFinder

    def __call__(self, reviews: list[Review], split: list[list[str]]) -> Tally:
        words: list[str] = []
        stars: list[float] = []
        names = Names(self.grammar)
        for review, own in zip(reviews, split, strict=True):
            names.add(review.text, own)
            rated = [review.rating or np.nan] * (len(own) + 3)
            # The side that a sentence stands on says more about it than the review's stars do.
            for start, end, sign in sides(own, self.grammar):
                rated[start:end] = [HIGH_RATING if sign > 0 else LOW_RATING] * (end - start)
            stars += rated
            words += [*own, NEWLINE, "|", NEWLINE]  # One review is not the company of the next.
        reading = general_matcher(self.grammar).read(words)
        observed = _observe(reading, np.array(stars))
        content = np.flatnonzero(_has_role(reading["roles"], WORD))
        alone = [words[i] for i in content.tolist()]
        said = list(self.said_of_features(words, reading["roles"]))
        distinct, word_sums = _sum_by(alone, observed[:, content])
        pairs, pair_sums = _sum_by([key for key, _ in said], observed[:, [i for _, i in said]])
        keys = [(word, "") for word in distinct] + pairs
        return keys, np.concatenate([word_sums, pair_sums]), names

    def said_of_features(self, words: list[str], roles: str) -> Iterator[tuple[Key, int]]:
        """The word and feature, and the word's position, of all that is said of a feature."""
        for start, end, features in self.finder.find(words):
            before = _BEFORE_NAME.search(roles, max(start - 4, 0), start)
            matches = before, _AFTER_NAME.match(roles, end)
            places = [m.start(group) for m in matches if m for group in (1, 2) if m[group]]
            yield from (((words[at], f), at) for at in places for f in features if f != IGNORE)

    def add_examples(self, usage: Usage, reviews: Iterable[Review]) -> None:
        for review in reviews:
            for sentence in re.split(r"(?<=[.!?])\s+|\n", review.text):
                if len(sentence) in _EXAMPLE_LENGTHS:
                    words = self.grammar.split(sentence)
                    roles = self.grammar.roles(words)
                    said = [key for key, _ in self.said_of_features(words, roles)]
                    for key in usage.counts.keys() & {*said, *((word, "") for word in words)}:
                        if len(usage.examples.setdefault(key, [])) < EXAMPLES:
                            usage.examples[key].append(sentence.strip())


def _has_role(roles: str, wanted: str) -> np.ndarray:
    return np.isin(np.frombuffer(roles.encode(), np.uint8), list(wanted.encode()), kind="table")


def _observe(reading: Reading, stars: np.ndarray) -> np.ndarray:
    """A row for each field of `Counts`, and a column for each word."""
    roles = reading["roles"]

    def follows(wanted: str) -> np.ndarray:
        return np.roll(_has_role(roles, wanted), 1)

    def precedes(wanted: str) -> np.ndarray:
        return np.roll(_has_role(roles, wanted), -1)

    negated, dominated, hedged = _governed(roles)
    plain, denied, company = ~negated & ~dominated, negated & ~dominated, _company(reading)
    observed = Counts(
        seen=plain,
        company=company * plain,
        negated=denied,
        negated_company=company * denied,
        graded=follows(Role.VERY + Role.FAIRLY + Role.A_BIT) & ~precedes(WORD),
        excessive=(follows(Role.TOO) & dominated) | (hedged & plain),
        wanted=precedes(Role.ENOUGH),
        low_rated=plain & (stars <= LOW_RATING),
        high_rated=plain & (stars >= HIGH_RATING),
    )
    table = np.array(observed, dtype=np.int16)
    for start, end, _, _ in reading["matches"]:
        if end - start > 1:  # "Stopped working" says nothing about "working".
            table[:, start:end] = 0
    return table


def _governed(roles: str) -> np.ndarray:
    """Whether each word is negated, dominated and hedged. Only those near a cue are looked at."""
    is_cue = _has_role(roles, NEGATOR + DOMINANT_CUE + ANY_WISH + Role.A_BIT)
    is_near = np.any([np.roll(is_cue, by) for by in (-1, *range(1, _CUE_REACH + 1))], axis=0)
    found = np.zeros((len(roles), 3), dtype=bool)
    for i in np.flatnonzero(is_near & _has_role(roles, WORD)).tolist():
        governing = context(roles, i, i + 1)
        found[i] = governing.negated, governing.dominant, governing.hedged
    return found.T


def _company(reading: Reading) -> np.ndarray:
    """Each word's company, in hundredths."""
    roles = reading["roles"]
    polarity = np.zeros(len(roles))
    for start, end, term, outermost in reading["matches"]:
        if outermost and abs(value := term_value(reading, term, None) or 0) > LEANING:
            polarity[start] = np.sign(context(roles, start, end).apply(value) or 0)
    ends = _has_role(roles, SENTENCE_END)
    sentence = np.cumsum(~ends & np.roll(ends, 1))

    def around(values: np.ndarray) -> np.ndarray:
        with_neighbours = np.convolve(np.bincount(sentence, values), [0.5, 1, 0.5])[1:]
        return with_neighbours[sentence] - values

    # The sign changes at each "but", so that what stands across one counts for the other side.
    side = 1 - 2 * (np.cumsum(_has_role(roles, Role.BUT)) % 2)
    return np.rint(100 * side * around(polarity * side) / (around(abs(polarity)) + 0.5))


def _sum_by(keys: list[Any], columns: np.ndarray) -> tuple[list[Any], np.ndarray]:
    """The distinct keys, and for each a row with the sum of its columns."""
    numbers = dict(zip(dict.fromkeys(keys), count()))
    ids = np.array(list(map(numbers.__getitem__, keys)), dtype=int)
    sums = [np.bincount(ids, row, len(numbers)) for row in columns]
    return list(numbers), np.array(sums, dtype=np.int64).T


class UsageBuilder:
    """Adds up the batches' counts, and forgets the rarest words when it holds too many."""

    def __init__(self, grammar: Grammar) -> None:
        self._names = Names(grammar)
        self._rows: dict[Key, int] = {}
        self._sums = np.zeros((0, len(Counts._fields)), dtype=np.int64)

    def add(self, keys: list[Key], sums: np.ndarray, names: Names) -> None:
        self._names += names
        rows = [self._rows.setdefault(key, len(self._rows)) for key in keys]
        self._sums = np.pad(self._sums, ((0, len(self._rows) - len(self._sums)), (0, 0)))
        self._sums[rows] += sums
        if len(self._rows) > _MOST_KEYS:
            kept = np.sort(np.argsort(-self._sums[:, 0], kind="stable")[: _MOST_KEYS // 2])
            known = list(self._rows)
            self._rows = {known[old]: new for new, old in enumerate(kept.tolist())}
            self._sums = self._sums[kept]

    def finish(self) -> Usage:
        """Names, and words that only one or two people wrote, are left uncounted."""
        usage = Usage()
        for (word, feature), sums in zip(self._rows, self._sums.tolist(), strict=True):
            counts = Counts(*sums)
            is_common = counts.seen + counts.negated + counts.excessive >= _FEWEST_USES
            is_shared = is_common and self._names.texts[word] >= _FEWEST_REVIEWS
            if word in self._names:
                if self._names.uses[word] > 1:  # It could be joined often enough to be a term.
                    usage.counts[word, ""] = A_NAME
            elif is_shared and word.isalpha():
                usage.add((word, feature), counts, [])
                usage.add((EVERY_WORD, feature), counts, [])
        return usage
