"""Fitting adjustments to annotations. The encoder stays as it is, so this needs no PyTorch.

For each decision a logistic regression adds to the heads' own scores. Its weights are held near
zero, so a few annotations change little beyond the wordings that are like them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from ...lexicon.features import Features
from ...parallel import progress
from ...records import ANNOTATION, GENERAL, Offsets, Placed, Review
from ...text.grammar import Grammar
from ...text.personal import mask_details
from .adjustments import UNIT, Adjustments, Decision, fingerprint
from .decisions import Decisions
from .encoder import Encoder
from .extractor import phrases
from .filing import MeaningFiler
from .heads import COMPLAINT, NEUTRAL, PRAISE, REQUEST
from .lessons import Label, Lesson, from_labels
from .sentences import UNSAID, Sentence, split_sentences

# The weight of the squared weights in the loss, where each group of clues has a variance of 1.
PENALTIES = {"tags": 0.1, "tone": 1.0, "kind": 0.3, "link": 0.1, "feature": 0.1}
CONSTANT = 0.3
_MOST_SENTENCES = 8000  # More take memory, and teach little more.
_KINDS = {"positive": (PRAISE,), "negative": (COMPLAINT, REQUEST), "neutral": (NEUTRAL,)}


def teach(
    encoder: Encoder, texts: Sequence[Review], features: Features, grammar: Grammar
) -> Adjustments:
    """`features` are those that a person listed. The annotated ones join them."""
    annotated = {opinion.feature for text in texts for opinion in text.opinions}
    taught = Adjustments(encoder.checksum, dict.fromkeys(sorted(annotated), []) | features)
    filer, lessons = MeaningFiler(encoder, taught.features, grammar), []
    for text in texts:
        masked, sentences = mask_details(text.text), list(split_sentences(text.text))
        opinions = list(_with_sentences(text, sentences))
        for sentence in sentences:
            start, end = sentence.extent
            own = [opinion for opinion in opinions if opinion.sent == (start, end)]
            lessons.append(from_labels(sentence.words, [_label(each, sentence) for each in own]))
            if all(start <= at[0] and at[1] <= end for each in own for at in _places(each)):
                taught.known[fingerprint(masked[start:end])] = [
                    each.shifted(-start) for each in own
                ]
        taught.known[fingerprint(masked)] = opinions
    lessons = Random(0).sample(lessons, min(len(lessons), _MOST_SENTENCES))
    shown = defaultdict(list)
    with progress("Training", " sentences", total=len(lessons)) as bar:
        for numbers, passage in encoder.read([lesson.words for lesson in lessons]):
            own_lessons = [lessons[n] for n in numbers]
            for decision, allowed in _shown(Decisions(encoder.heads, passage), own_lessons, filer):
                shown[decision.name].append(
                    (decision.scores, allowed, *map(np.float32, decision.clues()))
                )
            bar.update(len(numbers))
    if annotated <= {GENERAL}:  # Such annotations say nothing of features.
        shown.pop("feature", None)
    for name in list(shown):
        scores, allowed, *clues = map(np.concatenate, zip(*shown.pop(name), strict=True))
        taught.weights[name] = (
            np.rint(_fit(scores, allowed > 0, clues, PENALTIES[name]) * UNIT) / UNIT
        )
    return taught


def _places(opinion: Placed) -> list[Offsets]:
    return list(filter(None, [opinion.extent, opinion.target, opinion.sent]))


def _with_sentences(text: Review, sentences: list[Sentence]) -> Iterator[Placed]:
    """Each opinion in the sentence of its words, else of its target, else of the whole text."""
    for opinion in text.opinions:
        homes = (each.extent for at in _places(opinion) for each in sentences if each.places(at))
        whole = (sentences[0].extent[0], sentences[-1].extent[1]) if sentences else None
        yield opinion._replace(sent=next(homes, whole), score=None, sign_from=ANNOTATION)


def _label(opinion: Placed, sentence: Sentence) -> Label:
    words, target = (sentence.places(at) or UNSAID for at in (opinion.extent, opinion.target))
    return Label(
        words, target, (REQUEST,) if opinion.request else _KINDS[opinion.polarity], opinion.feature
    )


def _shown(
    decisions: Decisions, lessons: list[Lesson], filer: MeaningFiler
) -> Iterator[tuple[Decision, np.ndarray]]:
    """Each decision, with the options that the lessons allow in each case."""
    yield decisions.tags(), np.concatenate([lesson.tags for lesson in lessons])
    yield decisions.tone(), np.array([[1 - lesson.tone[1], lesson.tone[1]] for lesson in lessons])
    firsts = decisions.passage.sentences[:, :1]
    if not (spans := [(n, span) for n, lesson in enumerate(lessons) for span in lesson.spans]):
        return
    owners, words = map(np.array, zip(*spans, strict=True))
    kinds, links = decisions.kinds_and_links(words + firsts[owners], owners)
    yield kinds, np.array([kind for lesson in lessons for kind in lesson.kinds])
    yield links, np.concatenate([link for lesson in lessons for link in lesson.links])
    topics = [
        (n, each.spans[t.span], t.target, t.name)
        for n, each in enumerate(lessons)
        for t in each.topics
    ]
    said = [phrases(lessons[n].words, target, span) for n, span, target, _ in topics]
    owners, words, targets, names = map(np.array, zip(*topics, strict=True))
    meanings = decisions.meanings(words + firsts[owners], targets + firsts[owners], owners)
    yield filer(meanings, said), names[:, None] == np.array(filer.features)


def _fit(
    scores: np.ndarray, allowed: np.ndarray, groups: list[np.ndarray], penalty: float
) -> np.ndarray:
    """The weights, and below them the constants, that best move the scores to allowed options."""
    known = allowed.any(axis=1)
    scores, barred, clues = (
        scores[known],
        np.where(allowed[known], 0, -1e9),
        np.hstack(groups)[known],
    )
    centre = clues.mean(axis=0) if len(clues) > 1 else np.zeros(clues.shape[1])
    scale = np.concatenate(
        [np.full(g.shape[1], 1 / max(g.var(axis=0).sum() ** 0.5, 0.3)) for g in groups]
    )
    clues -= centre
    clues *= scale

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(-1, scores.shape[1])
        logs = log_softmax(
            scores + clues @ np.float32(weights[:-1]) + CONSTANT * weights[-1], axis=1
        )
        wanted = softmax(logs + barred, axis=1)
        errors = np.exp(logs) - wanted
        slope = (
            np.vstack([clues.T @ np.float32(errors), CONSTANT * errors.sum(axis=0)])
            + penalty * weights
        )
        lost = -np.logaddexp.reduce(logs + barred, axis=1).sum()
        return lost + penalty * flat @ flat / 2, slope.ravel()

    start = np.zeros((clues.shape[1] + 1) * scores.shape[1])
    best = minimize(
        loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 120, "ftol": 1e-5}
    ).x
    weights = best.reshape(-1, scores.shape[1])
    slopes = weights[:-1] * scale[:, None]
    return np.vstack([slopes, CONSTANT * weights[-1] - centre @ slopes])
