"""What each source says of a term, as a value and a weight that grows with the evidence.

A weight of 1 is about one annotation's worth.
"""

from collections.abc import Mapping
from math import tanh
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from ...classes.log_odds import log_odds
from ...text.negation import DOMINANT, LEANING
from ..graph import Graph
from ..lexicon import Entry
from ..usage import EVERY_WORD, Counts, Key, Usage
from .polarity_rank import polarity_rank

FIRM_PRIOR, WEAK_PRIOR = 4.0, 0.6
_COMPLAINT = 1.5
# For each source: the most that it can weigh, and the count at which it weighs half of that.
# Reviews repeat their biases, so no count is worth more than a few annotations.
_COMPANY, _FEATURE_COMPANY = (1.0, 30), (2.0, 12)
_RATINGS, _EXCESS, _GRAPH = (1.5, 6), (1.5, 3), (1.5, 4)
_FEATURE_MOOD = 0.5
_DAMPING = 0.5


class Evidence(NamedTuple):
    value: float
    weight: float
    details: Mapping[str, Any]

    def to_record(self) -> dict[str, Any]:
        return {"value": round(self.value, 3), "weight": round(self.weight, 3), **self.details}


def _weight(source: tuple[float, int], count: float) -> float:
    most, half = source
    return most * count / (count + half)


def from_prior(value: float, entry: Entry) -> Evidence:
    firm = entry.confidence > 0.5 and not 0 < abs(value) <= LEANING
    name = entry.sources.get("prior", {}).get("name", "prior")
    return Evidence(value, FIRM_PRIOR if firm else WEAK_PRIOR, {"name": name})


def from_annotations(tally: Mapping[str, float]) -> Evidence:
    """Complaints are rare, so each says more than praise does."""
    positive, negative = tally.get("positive", 0), _COMPLAINT * tally.get("negative", 0)
    weight = positive + negative + tally.get("neutral", 0)
    return Evidence(DOMINANT * (positive - negative) / weight, weight, dict(tally))


class UsageEvidence:
    """Company, ratings and excess. Each is measured against the domain's own skew."""

    def __init__(self, usage: Usage, seeds: Mapping[str, float]) -> None:
        self._counts = counts = usage.counts
        self._usual = self._mean_company("")
        # How far ordinary praise and complaint stand from the usual company sets the scale.
        self._spans = {}
        for sign in (1, -1):
            known = [
                counts[w, ""] for w, v in seeds.items() if v * sign > LEANING and (w, "") in counts
            ]
            seen = sum(c.seen for c in known)
            mean = sum(c.company for c in known) / max(seen, 1)
            self._spans[sign] = max(abs(mean - self._usual), 10)
        keys = [key for key, c in counts.items() if key[0] and c.low_rated + c.high_rated]
        rated = [[counts[key].high_rated for key in keys], [counts[key].low_rated for key in keys]]
        self._odds: dict[Key, tuple[float, float]] = {}
        if keys and all(map(any, rated)):
            odds, z_scores = log_odds(rated, smoothing=2)
            self._odds = dict(
                zip(keys, zip(odds[0].tolist(), z_scores[0].tolist(), strict=True), strict=True)
            )

    def _mean_company(self, feature: str) -> float:
        every = self._counts.get((EVERY_WORD, feature), Counts())
        return every.company / max(every.seen, 1)

    def __call__(self, key: Key) -> dict[str, Evidence]:
        counts = self._counts.get(key)
        if counts is None:
            return {}
        found = {"company": self._company(counts, key[1])}
        if key in self._odds:
            odds, z_score = self._odds[key]
            details = {"high": counts.high_rated, "low": counts.low_rated}
            found["ratings"] = Evidence(tanh(odds / 2), _weight(_RATINGS, z_score**2), details)
        if judged := counts.excessive + counts.wanted:
            share = judged / (judged + counts.seen)
            weight = _weight(_EXCESS, judged) * min(share * 10, 1)
            details = {"too": counts.excessive, "enough": counts.wanted}
            found["excess"] = Evidence(
                DOMINANT * (counts.wanted - counts.excessive) / judged, weight, details
            )
        return found

    def _company(self, counts: Counts, feature: str) -> Evidence:
        # Some features are only mentioned in anger, which is not all the word's doing.
        usual = self._usual + _FEATURE_MOOD * (self._mean_company(feature) - self._usual)
        seen = counts.seen + counts.negated
        shift = (
            counts.company - usual * counts.seen - (counts.negated_company - usual * counts.negated)
        )
        shift /= max(seen, 1)
        value = tanh(shift / self._spans[1 if shift > 0 else -1])
        weight = _weight(_FEATURE_COMPANY if feature else _COMPANY, seen)
        return Evidence(value, weight, {"seen": counts.seen, "negated": counts.negated})


def from_graph(graph: Graph, seeds: Mapping[str, float]) -> dict[str, Evidence]:
    """The mean value along a short random walk from each term, signs and all.

    That is PolarityRank with seeds in proportion to degree. Unlike the paper's ratio it counts
    neighbours with no orientation, so a word among neutral words stays neutral.
    """
    terms = graph.terms
    weights = graph.weights()
    degree = abs(weights).sum(axis=1)
    own = np.array([seeds.get(term, 0.0) for term in terms])
    praise, complaint = degree @ own.clip(min=0), -degree @ own.clip(max=0)
    if not praise + complaint:
        return {}
    # Most opinions are praise. Left so, it would reach every word.
    if praise > complaint > 0:
        own[own > 0] *= complaint / praise
    mass = degree * own
    # A word known to be neutral passes nothing on.
    passing = sparse.diags_array([float(seeds.get(term) != 0) for term in terms]) @ weights
    plus, minus = polarity_rank(passing, mass.clip(min=0), (-mass).clip(min=0), _DAMPING)
    reached = (plus - minus) * abs(mass).sum() / len(terms)
    # Take out what a term says of itself.
    values = (reached - (1 - _DAMPING) * mass) / (_DAMPING * np.maximum(degree, 1))
    neighbours = graph.neighbours(seeds)
    return {
        term: Evidence(
            tanh(2 * value),
            _weight(_GRAPH, count),
            {"joined": int(count), "neighbours": neighbours[term]},
        )
        for term, value, count in zip(terms, values.tolist(), degree.tolist(), strict=True)
        if count
    }
