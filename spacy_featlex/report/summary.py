"""Opinions summed up by feature."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from ..corpus import AnnotatedText
from .rows import Row, as_extracted

_PHRASES, _MOST_PHRASES = 3, 5000


class Summary:
    """Counts reviews and not opinions, so that one long rant counts once."""

    def __init__(self) -> None:
        self.total = 0
        self._reviews: dict[str, Counter[str]] = defaultdict(Counter)
        self._phrases: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def add(self, text: AnnotatedText) -> AnnotatedText:
        self.total += 1
        for feature, polarity in {
            (o.feature, p) for o in text.opinions for p in (o.polarity, "any")
        }:
            self._reviews[feature][polarity] += 1
        for opinion in text.opinions:
            key = opinion.feature, opinion.polarity
            if opinion.words and len(self._phrases[key]) < _MOST_PHRASES:
                words = " ".join(text.text[start:end] for start, end in opinion.words)
                self._phrases[key][" ".join(words.lower().split())] += 1
        return text

    def rows(self) -> list[Row]:
        ranked = sorted(self._reviews.items(), key=lambda item: (-item[1]["any"], item[0]))
        return [
            {
                "feature": feature,
                "reviews": counts["any"],
                "out_of": self.total,
                "share": counts["any"] / self.total,
                **{polarity: counts[polarity] for polarity in ("positive", "negative", "neutral")},
                "praise": self._commonest(feature, "positive"),
                "complaints": self._commonest(feature, "negative"),
            }
            for feature, counts in ranked
        ]

    def _commonest(self, feature: str, polarity: str) -> list[str]:
        return [phrase for phrase, _ in self._phrases[feature, polarity].most_common(_PHRASES)]


def summarize(docs: Iterable[Any]) -> list[Row]:
    """For each feature, how many of the reviews judge it, praise it and complain of it."""
    summary = Summary()
    for text in as_extracted(docs):
        summary.add(text)
    return summary.rows()
