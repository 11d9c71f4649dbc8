"""The clues to an opinion's feature. See `clues.py`."""

from typing import NamedTuple

from ...text.roles import PHRASE_END, WORD
from ...text.words import Range
from .clues import Scene
from .scorers import Clues

_CONTEXT = 10


class FeatureClues(NamedTuple):
    clues: Clues
    embedded: list[list[str]]  # the target's words, the opinion's, and those nearby
    topics: list[str]


def feature_clues(scene: Scene, at: int, words: Range | None, target: Range | None) -> FeatureClues:
    p, filer = scene.parsed, scene.patterns.filer
    first, last = p.sentence(at)
    of_target, of_words = slice(*target or (0,)), slice(*words or (0,))
    around = range(max(first, at - _CONTEXT), min(last, at + _CONTEXT + 1))
    near = list(dict.fromkeys(p.lemma[i] for i in around if scene.roles[i] in WORD))
    topics = filer.topics(p.words_of(target)) if target else []
    implied, head = filer.implied_topic(p, words), p.lemma[target[1] - 1] if target else "none"
    governor, has_target = p.head[at] if words or target else at, target is not None
    clues: Clues = [
        ("bias",),
        ("head", head),
        ("anchor", p.lemma[at] if words else "", has_target),
        ("governor", p.lemma[governor], has_target),
        ("class", scene.cluster[at], head),
        ("before", scene.lower[at + 1], scene.lower[min(at + 2, p.size)]),
        ("form", has_target, bool(words), scene.pos[at], p.dep[at]),
        *[
            ("close", p.lemma[i])
            for i in range(*p.clause(at, PHRASE_END))
            if scene.roles[i] in WORD
        ],
        *[("part", word[:4]) for word in p.lower[of_target]],
        *[("word part", word[:4]) for word in p.lower[of_words]],
        ("head word", head, p.lemma[at] if words else ""),
        ("!implied", implied),
        ("!implied", implied, bool(target)),
        *[("!target", word) for word in p.lemma[of_target]],
        *[("!word", word) for word in p.lemma[of_words]],
        *[("!topic", topic) for topic in topics],
        *[("~", kind, word) for kind in ("near", bool(target and words)) for word in near],
        *[("near topic", topic, bool(target)) for topic in dict.fromkeys(filer.topics(near))],
    ]
    embedded = [p.lower[of_target], p.lower[of_words], near]
    return FeatureClues(clues, embedded, [*p.lemma[of_target], *topics, *filter(None, [implied])])
