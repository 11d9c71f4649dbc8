"""Fitting adjustments to annotations. The encoder stays as it is, so this needs no PyTorch.

For each decision a logistic regression adds to the heads' own scores. Its weights are held near
zero, so a few annotations change little beyond the wordings that are like them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from scipy.special import softmax

from ...lexicon.features import Features
from ...parallel import progress
from ...records import ANNOTATION, GENERAL, Offsets, Placed, Review
from ...text.grammar import Grammar
from ...text.personal import mask_details
from .adjustments import UNIT, Adjustments, Decision, fingerprint
from .decisions import Decisions
from .encoder import Encoder, one_thread
from .extractor import phrases
from .filing import MeaningFiler
from .heads import COMPLAINT, NEUTRAL, OUTSIDE, PRAISE, REQUEST
from .lessons import Label, Lesson, from_labels
from .regression import Cases, fit
from .sentences import UNSAID, Sentence, split_sentences

_PENALTIES = {"tags": 0.7, "tone": 15.0, "kind": 0.3, "link": 2.0, "feature": 0.1}
_OF_STYLE = "tags", "link", "kind"  # the decisions in which styles of annotation differ
_UNMARKED = 0.4  # People leave opinions out, so an unmarked word counts for less than a marked one.
_LEAST_CHANCE, _LEAST_TRUST, _ENOUGH_OPINIONS, _ENOUGH_SENTENCES = 0.27, 0.4, 70, 50
_PLAIN, _THINNING = 0.98, 4
_MOST_SENTENCES = 5000  # More take memory, and teach little more.
_KINDS = {"positive": (PRAISE,), "negative": (COMPLAINT, REQUEST), "neutral": (NEUTRAL,)}


def teach(
    encoder: Encoder, texts: Sequence[Review], features: Features, grammar: Grammar
) -> Adjustments:
    """`features` are those that a person listed. The annotated ones join them."""
    annotated = Counter(opinion.feature for text in texts for opinion in text.opinions)
    features = {name: [] for name in sorted(annotated)} | features
    taught = Adjustments(encoder.checksum, features)
    lessons = [lesson for text in texts for lesson in _remember(text, taught.known)]
    # A few annotations show what was missed. Only many show what to leave out, or another style.
    plenty = min(annotated.total() / _ENOUGH_OPINIONS, len(lessons) / _ENOUGH_SENTENCES, 1)
    trust = max(plenty, _LEAST_TRUST)
    taught.least_chance = round(_LEAST_CHANCE * trust**3, 3)
    lessons = Random(0).sample(lessons, min(len(lessons), _MOST_SENTENCES))
    filer, cases = MeaningFiler(encoder, taught.features, grammar), defaultdict(list)
    with progress("Training", " sentences", total=len(lessons)) as bar:
        for numbers, passage in encoder.read([lesson.words for lesson in lessons], middle=True):
            decisions = Decisions(encoder.heads, passage)
            for decision, allowed in _shown(decisions, [lessons[n] for n in numbers], filer):
                cases[decision.name].append(_cases(decision, allowed, trust))
            bar.update(len(numbers))
    if annotated.keys() <= {GENERAL}:  # Such annotations say nothing of features.
        cases.pop("feature", None)
    for name in progress("Fitting", " decisions", list(cases)):
        kin = _kin(filer.features) if name == "feature" else np.eye(cases[name][0].scores.shape[1])
        if any(len(each.scores) for each in cases[name]):
            with one_thread():  # More would sum in another order, and give other weights.
                weights = fit(cases.pop(name), _PENALTIES[name], kin)
            taught.weights[name] = np.rint(weights * UNIT) / UNIT
    return taught


def lessons_of(texts: Sequence[Review]) -> list[Lesson]:
    return [lesson for text in texts for lesson in _remember(text, {})]


def _remember(text: Review, known: dict[str, list[Placed]]) -> Iterator[Lesson]:
    """Put a text and its sentences in `known`, and give the lesson of each sentence."""
    masked, sentences = mask_details(text.text), list(split_sentences(text.text))
    opinions = list(_with_sentences(text, sentences))
    for sentence in sentences:
        start, end = sentence.extent
        own = [opinion for opinion in opinions if opinion.sent == (start, end)]
        if all(start <= at[0] and at[1] <= end for each in own for at in _places(each)):
            known[fingerprint(masked[start:end])] = [each.shifted(-start) for each in own]
        yield from_labels(sentence.words, [_label(each, sentence) for each in own])
    known[fingerprint(masked)] = opinions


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
    kinds = (REQUEST,) if opinion.request else _KINDS[opinion.polarity]
    return Label(words, target, kinds, opinion.feature)


def _shown(
    decisions: Decisions, lessons: list[Lesson], filer: MeaningFiler
) -> Iterator[tuple[Decision, np.ndarray]]:
    """Each decision, with the options that the lessons allow in each case."""
    yield decisions.tags(), np.concatenate([lesson.tags for lesson in lessons])
    yield decisions.tone(), np.array([[1 - lesson.tone[1], lesson.tone[1]] for lesson in lessons])
    firsts = decisions.sentences[:, :1]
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


def _cases(decision: Decision, allowed: np.ndarray, trust: float) -> Cases:
    """Most places are plainly outside every span. A few of those stand for all, to save memory."""
    weights = allowed.any(axis=1).astype(float)
    if decision.name in ("tags", "link"):
        is_outside = allowed[:, OUTSIDE] > 0
        is_plain = is_outside & (softmax(decision.scores, axis=1)[:, OUTSIDE] > _PLAIN)
        weights[is_plain] = _THINNING * (np.arange(is_plain.sum()) % _THINNING == 0)
        weights[is_outside] *= _UNMARKED * trust if decision.name == "tags" else 1
    if decision.name in _OF_STYLE:
        weights *= trust**5
    kept = weights > 0
    clues = [group[kept].astype(np.float32) for group in decision.clues()]
    return Cases(decision.scores[kept], allowed[kept] > 0, weights[kept], clues)


def _kin(features: list[str]) -> np.ndarray:
    """Each feature alone, and those together that share a half, as ENTITY#ATTRIBUTE labels do."""
    halves = [feature.replace("#", " ").split(" ", 1) for feature in features]
    shared = sorted({(i, half) for each in halves if len(each) > 1 for i, half in enumerate(each)})
    rows = [[each[i:][:1] == [half] and len(each) > 1 for each in halves] for i, half in shared]
    return np.vstack([np.eye(len(features)), *rows])
