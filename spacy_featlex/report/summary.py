"""Opinions summed up by feature."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from ..corpus.in_memory import as_annotated
from ..corpus.screening import Copies
from ..corpus.tables.cells import keyword
from ..corpus.tables.headers import Row
from ..records import SIGNS, Review

_PHRASES, _MOST_PHRASES = 3, 5000


class Summary:
    """Counts reviews and not opinions, so that one long rant counts once. So does a copy."""

    def __init__(self) -> None:
        self.total, self.copies, self.labels = 0, Copies(), Counter[str]()
        self._reviews: dict[str, Counter[str]] = defaultdict(Counter)
        self._phrases: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def add(self, text: Review) -> bool:
        """Whether the review was counted."""
        if self.copies.has(text):
            return False
        self.total += 1
        self.labels.update([text.classes["label"]] if text.classes else [])
        judged = {(o.feature, side) for o in text.opinions for side in (o.polarity, "any")}
        for feature, polarity in judged:
            self._reviews[feature][polarity] += 1
        for opinion in text.opinions:
            phrases = self._phrases[opinion.feature, opinion.polarity]
            if opinion.words and len(phrases) < _MOST_PHRASES:
                words = " ".join(text.text[start:end] for start, end in opinion.words)
                phrases[keyword(words)] += 1
        return True

    def rows(self) -> list[Row]:
        self.copies.report()
        return [
            {"feature": feature, "reviews": counts["any"], "out_of": self.total}
            | {
                "share": counts["any"] / self.total,
                **{polarity: counts[polarity] for polarity in SIGNS},
            }
            | {
                "praise": self._commonest(feature, "positive"),
                "complaints": self._commonest(feature, "negative"),
            }
            for feature, counts in sorted(self._reviews.items(), key=lambda f: (-f[1]["any"], f[0]))
        ]

    def _commonest(self, feature: str, polarity: str) -> list[str]:
        return [phrase for phrase, _ in self._phrases[feature, polarity].most_common(_PHRASES)]


def summarize(docs: Iterable[Any]) -> list[Row]:
    """For each feature, how many of the reviews judge it, praise it and complain of it."""
    summary = Summary()
    for text in as_annotated(docs):
        summary.add(text)
    return summary.rows()
