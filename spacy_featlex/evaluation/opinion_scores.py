"""How well extracted opinions match annotated ones, or the reviews' star ratings."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from ..corpus import AnnotatedOpinion, AnnotatedText

_DISAGREEMENTS = 1000


def _quadruple(text: str, opinion: AnnotatedOpinion) -> Hashable:
    """By text and not by offset, since some corpora do not say which "good" they mean."""
    spans = opinion.target, opinion.extent
    pieces = ("".join(text[slice(*span)].lower().split()) if span else None for span in spans)
    return opinion.feature, opinion.polarity, *pieces


_VIEWS: dict[str, Callable[[str, AnnotatedOpinion], Hashable]] = {
    "quadruple": _quadruple,
    "feature_polarity": lambda _, opinion: (opinion.feature, opinion.polarity),
    "target_polarity": lambda text, o: (o.polarity, o.target and text[slice(*o.target)].lower()),
}


def opinion_scores(
    gold: Iterable[AnnotatedText], found: Iterable[AnnotatedText]
) -> dict[str, float]:
    """Micro precision, recall and F1 of each view of the opinions, over all the texts."""
    counts: Counter[tuple[str, str]] = Counter()
    for truth, guess in zip(gold, found, strict=True):
        for name, view in _VIEWS.items():
            wanted, given = ({view(t.text, o) for o in t.opinions} for t in (truth, guess))
            counts.update({(name, "wanted"): len(wanted), (name, "given"): len(given)})
            counts[name, "right"] += len(wanted & given)
    scores = {}
    for name in _VIEWS:
        wanted_count, given_count, right = (counts[name, k] for k in ("wanted", "given", "right"))
        scores[f"{name}_precision"] = right / max(given_count, 1)
        scores[f"{name}_recall"] = right / max(wanted_count, 1)
        scores[f"{name}_f1"] = 2 * right / max(wanted_count + given_count, 1)
    return scores


@dataclass
class StarRow:
    reviews: int = 0
    praise: int = 0
    complaints: int = 0
    complaining_reviews: int = 0

    @property
    def praise_share(self) -> float:
        return self.praise / max(self.praise + self.complaints, 1)

    @property
    def complaining_share(self) -> float:
        return self.complaining_reviews / max(self.reviews, 1)


@dataclass
class Agreement:
    """Opinions by whole stars, and the reviews whose opinions all go against their stars."""

    stars: dict[int, StarRow] = field(default_factory=dict)
    disagreements: list[AnnotatedText] = field(default_factory=list)


def rating_agreement(found: Iterable[AnnotatedText]) -> Agreement:
    agreement = Agreement()
    for text in found:
        if text.rating is None:
            continue
        stars = int(text.rating + 0.5)
        counts = Counter(opinion.polarity for opinion in text.opinions)
        row = agreement.stars.setdefault(stars, StarRow())
        row.reviews += 1
        row.praise += counts["positive"]
        row.complaints += counts["negative"]
        row.complaining_reviews += bool(counts["negative"])
        against = {1: "positive", 5: "negative"}.get(stars)
        if set(counts) == {against} and len(agreement.disagreements) < _DISAGREEMENTS:
            agreement.disagreements.append(text)
    agreement.stars = dict(sorted(agreement.stars.items()))
    return agreement
