"""Keeping copies and other languages out of what is learned and counted."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from spacy.strings import get_string_id

from ..errors import FeatlexError, logger
from ..lang.rules import has_rules, language_name
from ..records import Review
from ..storage.jsonl import encodable
from ..text.identification import other_language
from .in_memory import as_reviews

# Anything shorter is a stock phrase, which many people write for themselves.
_SHORTEST_COPY_WORDS, _SHORTEST_COPY_CHARACTERS = 7, 45
_REMEMBERED = 2_000_000
_HEAD, _HEAD_WORDS = 200, 30


class Copies:
    """Knows a review that it has seen before, whatever its letter case and spacing."""

    def __init__(self, seen: set[int] | None = None) -> None:
        self.count = 0
        self._seen = set[int]() if seen is None else seen

    def has(self, review: Review) -> bool:
        words = review.text.lower().split()
        if len(words) < _SHORTEST_COPY_WORDS and len(review.text) < _SHORTEST_COPY_CHARACTERS:
            return False
        if (key := get_string_id(encodable(" ".join([*words, str(review.label)])))) in self._seen:
            self.count += 1
            return True
        if len(self._seen) >= _REMEMBERED:
            self._seen.clear()
        self._seen.add(key)
        return False

    def left_out_of(self, reviews: Iterable[Review]) -> Iterator[Review]:
        yield from (review for review in reviews if not self.has(review))
        self.report()

    def report(self) -> None:
        if self.count:
            logger.info(f"Counted repeated texts once: {self.count:,} copies were left out")


def main_language(reviews: Iterable[Any], expected: str = "en") -> tuple[str, Iterator[Review]]:
    """The language of the first reviews, and all of the reviews again."""
    rest = as_reviews(reviews)
    head = list(islice(rest, _HEAD))
    sample = " ".join(word for review in head for word in review.text.split()[:_HEAD_WORDS])
    return other_language(sample, expected, _HEAD * _HEAD_WORDS) or expected, chain(head, rest)


def mark_foreign(reviews: Iterable[Any], lang: str) -> Iterator[tuple[Review, bool]]:
    """Each review, and whether it is in another language. If the first ones mostly are, stop."""
    found, reviews = main_language(reviews, lang)
    if found != lang:
        way_out = f"build with --lang {found}" + ("" if has_rules(found) else " and --rules for it")
        problem = f"the text is {language_name(found)}, not {language_name(lang)}"
        raise FeatlexError(f"{problem}: {way_out}")
    others: Counter[str] = Counter()
    for review in reviews:
        other = other_language(review.text, lang)
        others.update([other] if other else [])
        yield review, bool(other)
    if others:
        commonest = language_name(others.most_common(1)[0][0])
        passed = f"Took no opinions from {others.total():,} texts in other languages"
        logger.warning(f"{passed}, such as {commonest}")


def screened(reviews: Iterable[Any], lang: str, seen: set[int] | None = None) -> Iterator[Review]:
    """The reviews to learn from. `seen` holds the hashes of earlier ones, and takes in these."""
    readable = (review for review, is_foreign in mark_foreign(reviews, lang) if not is_foreign)
    return Copies(seen).left_out_of(readable)
