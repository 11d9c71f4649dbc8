"""The opinions in a passage: their words, their polarity and their targets."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from ...text.words import Range
from .adjustments import Adjustments
from .decisions import Decisions
from .encoder import means
from .heads import COMPLAINT, FIRST, NEUTRAL, PRAISE, REQUEST, end_to_end
from .hints import Hint
from .sentences import UNSAID
from .spans import Span, likely_spans

_LEAST_CANDIDATE, _LEAST_OPINION, _LEAST_OTHER_TARGET = 0.2, 0.55, 0.75
# A sentence this likely to complain gets a complaint, and others keep only a sure one.
_SURE_TONE = 0.4
_LEAST_COMPLAINT, _SURE_COMPLAINT = 0.2, 0.8
_SIDE, _LEANING = 3.0, 2.0  # in log odds, for a heading and for the lexicon's view
_POLARITIES = "negative", "positive", "neutral"


class Found(NamedTuple):
    sentence: int
    words: Range
    target: Range
    polarity: str
    request: bool
    chance: float  # that all of this is right


def find(decisions: Decisions, adjustments: Adjustments, hints: Sequence[Hint]) -> list[Found]:
    """The heads' opinions, and one on each bare item of a list of pros or cons."""
    listed = [
        Found(n, UNSAID, item, _POLARITIES[hint.side > 0], False, 1.0)
        for n, hint in enumerate(hints)
        for item in hint.items
    ]

    def is_apart(found: Found) -> bool:
        items = hints[found.sentence].items
        start, end = found.target if found.words == UNSAID else found.words
        return not items or bool(start) and not any(a < end and start < b for a, b in items)

    found = (
        each._replace(words=UNSAID)
        if each.words[0] == 1 and hints[each.sentence].has_heading
        else each
        for each in _by_heads(decisions, adjustments, hints)
    )
    return [*filter(is_apart, found), *listed]


def _by_heads(decisions: Decisions, adjustments: Adjustments, hints: Sequence[Hint]) -> list[Found]:
    sentences, sides = decisions.sentences, np.array([hint.side for hint in hints])
    tags, tones = map(adjustments.adjusted, (decisions.tags(), decisions.tone()))
    raised = np.zeros(len(tags))
    for first, hint in zip(sentences[:, 0].tolist(), hints, strict=True):
        for place, odds in hint.taught:
            raised[first + place] = odds
    tags[:, FIRST:] += raised[:, None]
    leanings = np.array([hint.leaning for hint in hints])
    tones[:, 1] -= _SIDE * sides + _LEANING * leanings
    complains = softmax(tones, axis=1)[:, 1] >= _SURE_TONE
    candidates = [
        (n, *span)
        for n, spans in enumerate(likely_spans(softmax(tags, axis=1), sentences, _LEAST_CANDIDATE))
        for span in spans
        if span[2] >= _LEAST_CANDIDATE or complains[n]
    ]
    if not candidates:
        return []
    owners, starts, ends, chances = map(np.array, zip(*candidates, strict=True))
    spans = np.column_stack([starts, ends]) + sentences[owners, :1]
    kinds, links = map(adjustments.adjusted, decisions.kinds_and_links(spans, owners))
    kinds[:, PRAISE] += _SIDE * sides[owners]
    kinds = softmax(kinds, axis=1)
    polarities = np.column_stack(
        [kinds[:, COMPLAINT] + kinds[:, REQUEST], kinds[:, [PRAISE, NEUTRAL]]]
    )
    is_sure = chances >= np.where(sides[owners], _LEAST_CANDIDATE, _LEAST_OPINION)
    sizes = np.diff(sentences[owners])[:, 0]
    targets = likely_spans(softmax(links, axis=1), end_to_end(sizes), _LEAST_OTHER_TARGET)
    is_taught = means(raised, spans) > 0
    chosen = _chosen(owners, chances, is_sure, is_taught, polarities, complains[owners])
    found = []
    for i, side in chosen.items():
        n, start, end, chance = candidates[i]
        verdict = _POLARITIES[side], not side and bool(kinds[i, REQUEST] > kinds[i, COMPLAINT])
        for *target, linked in _targets(targets[i], start, end):
            whole = chance * linked * polarities[i, side]
            found.append(Found(n, (start, end), (target[0], target[1]), *verdict, whole))
    return found


def _chosen(
    owners: np.ndarray,
    chances: np.ndarray,
    is_sure: np.ndarray,
    is_taught: np.ndarray,
    polarities: np.ndarray,
    complains: np.ndarray,
) -> dict[int, int]:
    """The candidates to keep, each with its polarity, in line with the tone of its sentence.

    The tone knows nothing of what a person taught the lexicon, so that stands against it.
    """
    sides = polarities.argmax(axis=1)
    stands_alone = is_taught | (chances * polarities[:, 0] >= _SURE_COMPLAINT)
    kept = is_sure & ((sides > 0) | complains | stands_alone)
    answered = set(owners[kept & (sides == 0)].tolist())
    possible = np.flatnonzero(complains & (polarities[:, 0] >= _LEAST_COMPLAINT))
    for i in sorted(possible.tolist(), key=lambda i: -chances[i] * polarities[i, 0]):
        if owners[i] not in answered:
            answered.add(owners[i])
            kept[i], sides[i] = True, 0
    return dict(zip(np.flatnonzero(kept).tolist(), sides[kept].tolist(), strict=True))


def _targets(spans: list[Span], start: int, end: int) -> list[Span]:
    """An opinion's target goes unsaid, or it has one or more. Its own words are none."""
    named = [span for span in spans if span[0] and not start <= span[0] < span[1] <= end]
    return named if named and spans[0][0] else [(*UNSAID, spans[0][2])]
