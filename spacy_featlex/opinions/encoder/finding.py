"""The opinions in a passage: their words, their targets and the chance of each kind."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from .adjustments import Adjustments
from .decisions import Decisions
from .heads import COMPLAINT, FIRST, NEUTRAL, PRAISE, REQUEST, end_to_end
from .sentences import UNSAID, Range
from .spans import likely_spans

LEAST_CANDIDATE, LEAST_OPINION, LEAST_OTHER_TARGET = 0.2, 0.6, 0.6
# A sentence this likely to complain gets a complaint, and one below the second keeps none.
SURE_TONE, LEAST_TONE = 0.45, 0.2
NEUTRAL_DISCOUNT = 0.5
_HINT = 3.0  # in log odds


class Hint(NamedTuple):
    """What is known of a sentence besides its words."""

    side: int = 0  # 1 under "Pros:", and -1 under "Cons:"
    corrected: tuple[int, ...] = ()  # the places of terms that a person gave a sign


class Found(NamedTuple):
    sentence: int
    words: Range
    target: Range
    kinds: list[float]
    chance: float  # that these words are an opinion, and this is its target


def find(decisions: Decisions, adjustments: Adjustments, hints: Sequence[Hint]) -> list[Found]:
    sentences, sides = decisions.passage.sentences, np.array([hint.side for hint in hints])
    tags = adjustments.adjusted(decisions.tags())
    raised = [
        at + place
        for at, hint in zip(sentences[:, 0], hints, strict=True)
        for place in hint.corrected
    ]
    tags[raised, FIRST:] += _HINT
    tones = adjustments.adjusted(decisions.tone())
    tones[:, 1] -= _HINT * sides
    candidates = likely_spans(softmax(tags, axis=1), sentences, LEAST_CANDIDATE)
    complaining = softmax(tones, axis=1)[:, 1].tolist()
    worthwhile = [
        (n, *span)
        for n, spans in enumerate(candidates)
        for span in spans
        if span[2] >= LEAST_CANDIDATE or complaining[n] >= SURE_TONE
    ]
    if not worthwhile:
        return []
    owners, starts, ends, chances = map(np.array, zip(*worthwhile, strict=True))
    spans = np.column_stack([starts, ends]) + sentences[owners, :1]
    kind_scores, links = map(adjustments.adjusted, decisions.kinds_and_links(spans, owners))
    kind_scores[:, PRAISE] += _HINT * sides[owners]
    kinds = softmax(kind_scores, axis=1)
    kinds[:, NEUTRAL] *= NEUTRAL_DISCOUNT
    targets = likely_spans(
        softmax(links, axis=1), end_to_end(np.diff(sentences[owners])[:, 0]), LEAST_OTHER_TARGET
    )
    found = []
    for i in _chosen(owners, chances, kinds, complaining, sides):
        n, start, end, chance = worthwhile[i]
        # An opinion has no target, or one or more. Its own words are none.
        named = [t for t in targets[i] if t[0] and not start <= t[0] < t[1] <= end]
        best = named if named and targets[i][0][0] else [(*UNSAID, targets[i][0][2])]
        found += [Found(n, (start, end), t[:2], kinds[i].tolist(), chance * t[2]) for t in best]
    return found


def _chosen(
    owners: np.ndarray,
    chances: np.ndarray,
    kinds: np.ndarray,
    tones: list[float],
    sides: np.ndarray,
) -> list[int]:
    """The candidates to keep. One that the tone of its sentence makes a complaint loses its praise."""
    negative = kinds[:, COMPLAINT] + kinds[:, REQUEST]
    is_negative = negative > kinds[:, [PRAISE, NEUTRAL]].max(axis=1)
    tone = np.array(tones)[owners]
    least = np.where(sides[owners], LEAST_CANDIDATE, LEAST_OPINION)
    kept = (chances >= least) & ~(is_negative & (tone < LEAST_TONE))
    answered = set(owners[kept & is_negative].tolist())
    for i in np.argsort(-chances * negative, kind="stable").tolist():
        if tone[i] >= SURE_TONE and owners[i] not in answered:
            answered.add(owners[i])
            if negative[i] >= LEAST_TONE:
                kept[i], kinds[i, [PRAISE, NEUTRAL]] = True, 0
    return np.flatnonzero(kept).tolist()
