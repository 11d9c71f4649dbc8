"""How well extracted opinions match annotated ones, or the reviews' star ratings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from spacy.scorer import PRFScore

from ..corpus.in_memory import as_annotated
from ..corpus.screening import Copies
from ..records import Placed, Review

MEASURES = ("precision", "recall", "f1")
_DISAGREEMENTS = 1000


def _quadruple(text: Review, opinion: Placed) -> Hashable:
    """By text and not by offset, since some corpora do not say which "good" they mean."""
    quotes = map(text.quote, (opinion.target, opinion.extent))
    return opinion.feature, opinion.polarity, *(q and "".join(q.lower().split()) for q in quotes)


_VIEWS: dict[str, Callable[[Review, Placed], Hashable]] = {
    "quadruple": _quadruple,
    "feature_polarity": lambda _, opinion: (opinion.feature, opinion.polarity),
    "target_polarity": lambda text, opinion: (
        opinion.polarity,
        (text.quote(opinion.target) or "").lower(),
    ),
}


def opinion_scores(gold: Iterable[Any], found: Iterable[Any]) -> dict[str, float]:
    """Micro precision, recall and F1 of each view of the opinions, over all the texts."""
    scores = {name: PRFScore() for name in _VIEWS}
    for texts in zip(as_annotated(found), as_annotated(gold), strict=True):
        for name, view in _VIEWS.items():
            scores[name].score_set(*({view(text, o) for o in text.opinions} for text in texts))
    values = {name: (s.precision, s.recall, s.fscore) for name, s in scores.items()}
    return {f"{name}_{m}": values[name][i] for name in _VIEWS for i, m in enumerate(MEASURES)}


class StarRow(NamedTuple):
    reviews: int
    opinions: int
    praise_share: float
    complaining_share: float  # of the reviews


class Agreement(NamedTuple):
    """Opinions by whole stars, and the reviews whose opinions all go against their stars."""

    stars: dict[int, StarRow]
    disagreements: list[Review]


def rating_agreement(found: Iterable[Review]) -> Agreement:
    by_stars: dict[int, Counter[str]] = defaultdict(Counter)
    disagreements: list[Review] = []
    for text in Copies().left_out_of(text for text in found if text.rating):
        stars, polarities = int((text.rating or 0) + 0.5), [o.polarity for o in text.opinions]
        by_stars[stars].update(polarities, reviews=1, complaining=int("negative" in polarities))
        against = {1: "positive", 5: "negative"}.get(stars)
        if set(polarities) == {against} and len(disagreements) < _DISAGREEMENTS:
            disagreements.append(text)
    rows = {}
    for stars, n in sorted(by_stars.items()):
        opinions = n["positive"] + n["negative"]
        shares = n["positive"] / max(opinions, 1), n["complaining"] / n["reviews"]
        rows[stars] = StarRow(n["reviews"], opinions, *shares)
    return Agreement(rows, disagreements)
