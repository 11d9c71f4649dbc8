"""Counting how reviews use words, for `lexicon.usage`.

A word's company is the mean polarity, by the general lexicon, of the other opinion words in its
sentence and, at half weight, in the sentences on either side.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np

from ..corpus import Review
from ..grammar import Grammar, get_grammar
from ..grammar.context import LEANING, context
from ..grammar.roles import SENTENCE_ENDS, WORDS
from ..grammar.words import BREAK
from ..lexicon.features import IGNORE, FeaturesLike, as_features
from ..lexicon.general import general_matcher
from ..lexicon.naming import FeatureFinder
from ..lexicon.reading import Reading, term_value
from ..lexicon.usage import EVERY_WORD, EXAMPLES, Counts, Key, Usage
from .models import sample
from .workers import Workers

LOW_RATING, HIGH_RATING = 2.5, 4.0
MIN_SEEN = 3
_BATCH = 1_500_000
_EXAMPLE_CHARACTERS, _EXAMPLE_LENGTHS = 1_500_000, range(20, 160)
_MOST_KEYS = 400_000
# The words said of a name: up to two before it, or after it over a verb and words of degree.
_BEFORE = re.compile(r"([xm])(?:(?:,|,?[&b])?([xm]))?$")
_AFTER = re.compile(
    r"x?(?:;?[ft]{1,3}|)[nkaisdhDPM_ft]{0,4}([xm])(?:(?:,|,?[&b])[nisdhD_]{0,3}([xm]))?"
)


@dataclass(frozen=True)
class UsageCounter:
    grammar: Grammar
    finder: FeatureFinder

    def __call__(self, reviews: list[Review]) -> tuple[list[Key], np.ndarray]:
        words: list[str] = []
        sizes = []
        for review in reviews:
            # Two breaks keep one review from being the company of the next.
            own = [*self.grammar.split(review.text), BREAK, "|", BREAK]
            words += own
            sizes.append(len(own))
        reading = general_matcher(self.grammar).read(words)
        stars = np.repeat([review.rating or np.nan for review in reviews], sizes)
        rows = _observe(reading, stars)
        numbers = dict(zip(dict.fromkeys(words), count()))
        ids = np.array(list(map(numbers.__getitem__, words)), dtype=int)
        content = _has_role(reading["roles"], WORDS)
        keys: list[Key] = [(word, "") for word in numbers]
        sums = _sum_by(ids[content], rows[:, content], len(keys))

        said = list(self.said_of_features(words, reading["roles"]))
        pairs: dict[Key, int] = {}
        pair_ids = [pairs.setdefault(key, len(pairs)) for key, _ in said]
        near = _sum_by(np.array(pair_ids, dtype=int), rows[:, [i for _, i in said]], len(pairs))
        return [*keys, *pairs], np.concatenate([sums, near])

    def said_of_features(self, words: list[str], roles: str) -> Iterator[tuple[Key, int]]:
        """The word and feature, and the word's position, of all that is said of a feature."""
        for start, end, features in self.finder.find(words):
            for found in (
                _BEFORE.search(roles, max(start - 4, 0), start),
                _AFTER.match(roles, end),
            ):
                for group in (1, 2) if found else ():
                    if found and (at := found.start(group)) >= 0:
                        yield from (((words[at], f), at) for f in features if f != IGNORE)


def _has_role(roles: str, letters: str) -> np.ndarray:
    table = np.zeros(128, dtype=bool)
    table[list(letters.encode())] = True
    return table[np.frombuffer(roles.encode(), dtype=np.uint8)]


def _observe(reading: Reading, stars: np.ndarray) -> np.ndarray:
    """A row for each field of `Counts`, a column for each word."""
    roles = reading["roles"]
    own, in_idiom = np.zeros(len(roles)), np.zeros(len(roles), dtype=bool)
    for start, end, term, outermost in reading["matches"]:
        value = term_value(reading, term, None) or 0
        # "Stopped working" says nothing about "working".
        if end - start > 1:
            in_idiom[start:end] = True
        if outermost and abs(value) > LEANING:
            own[start] = np.sign(context(roles, start, end).apply(value) or 0)
    ends = _has_role(roles, SENTENCE_ENDS)
    sentence = np.cumsum(~ends & np.roll(ends, 1))

    def around(values: np.ndarray) -> np.ndarray:
        totals = np.convolve(np.bincount(sentence, values), [0.5, 1, 0.5])[1:]
        return totals[sentence] - values

    # What stands across a "but" counts for the other side.
    side = 1 - 2 * (np.cumsum(_has_role(roles, "b")) % 2)
    company = np.rint(100 * side * around(own * side) / (around(abs(own)) + 0.5))
    negated, dominant, hedged = np.zeros((3, len(roles)), dtype=int)
    cues = np.convolve(_has_role(roles, "nNkrhDPEwW"), [1, 0, 1, 1, 1, 1, 1])[1 : len(roles) + 1]
    for i in np.flatnonzero((cues > 0) & _has_role(roles, WORDS)).tolist():
        governing = context(roles, i, i + 1)
        negated[i], dominant[i], hedged[i] = governing.negated, governing.dominant, governing.hedged
    plain = (negated == 0) & (dominant == 0)
    denied = (negated == 1) & (dominant == 0)
    too = np.roll(_has_role(roles, "D"), 1) & (dominant != 0)
    rows = {
        "seen": plain,
        "company": company * plain,
        "negated": denied,
        "negated_company": company * denied,
        "graded": np.roll(_has_role(roles, "idh"), 1) & ~np.roll(_has_role(roles, WORDS), -1),
        "excessive": too | (hedged == 1) & plain,
        "wanted": np.roll(_has_role(roles, "E"), -1),
        "low_rated": plain & (stars <= LOW_RATING),
        "high_rated": plain & (stars >= HIGH_RATING),
    }
    return np.array([rows[name] for name in Counts._fields], dtype=np.int16) * ~in_idiom


def _sum_by(ids: np.ndarray, rows: np.ndarray, size: int) -> np.ndarray:
    return np.array([np.bincount(ids, row, size) for row in rows], dtype=np.int64).T


class UsageBuilder:
    """Adds up the batches' counts, and forgets the rarest words when it holds too many."""

    def __init__(self) -> None:
        self._index: dict[Key, int] = {}
        self._sums = np.zeros((0, len(Counts._fields)), dtype=np.int64)

    def add(self, keys: list[Key], sums: np.ndarray) -> None:
        rows = [self._index.setdefault(key, len(self._index)) for key in keys]
        self._sums = np.pad(self._sums, ((0, len(self._index) - len(self._sums)), (0, 0)))
        self._sums[rows] += sums
        if len(self._index) > _MOST_KEYS:
            kept = np.sort(np.argsort(-self._sums[:, 0], kind="stable")[: _MOST_KEYS // 2])
            known = list(self._index)
            self._index = {known[old]: new for new, old in enumerate(kept.tolist())}
            self._sums = self._sums[kept]

    def finish(self) -> Usage:
        usage = Usage()
        for (word, feature), sums in zip(self._index, self._sums.tolist(), strict=True):
            counts = Counts(*sums)
            if word.isalpha() and counts.seen + counts.negated + counts.excessive >= MIN_SEEN:
                usage.add((word, feature), counts, [])
                usage.add((EVERY_WORD, feature), counts, [])
        return usage


def count_usage(
    reviews: Iterable[Any],
    *,
    features: FeaturesLike = None,
    lang: str = "en",
    rules: Mapping[str, Any] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Usage:
    """Count how the reviews use each word, overall and beside each feature's names."""
    if isinstance(reviews, Iterator):
        reviews = list(reviews)  # The first ones are read again, for examples.
    grammar = get_grammar(lang, rules)
    counter = UsageCounter(grammar, FeatureFinder(as_features(features), grammar))
    builder = UsageBuilder()
    with Workers(jobs, scheduler) as workers:
        for batch in workers.map_reviews(counter, reviews, characters=_BATCH, doing="Counting"):
            builder.add(*batch)
    usage = builder.finish()
    for review in sample(reviews, _EXAMPLE_CHARACTERS):
        for sentence in re.split(r"(?<=[.!?])\s+|\n", review.text):
            if len(sentence) in _EXAMPLE_LENGTHS:
                words = grammar.split(sentence)
                said = [key for key, _ in counter.said_of_features(words, grammar.roles(words))]
                for key in usage.counts.keys() & {*said, *((word, "") for word in words)}:
                    if len(usage.examples.setdefault(key, [])) < EXAMPLES:
                        usage.examples[key].append(sentence.strip())
    return usage
