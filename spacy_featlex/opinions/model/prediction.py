"""Opinions by the scorers that annotations trained. Polarity stays the lexicon's."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import copysign

from ...lexicon.features import IGNORE
from ...records import GENERAL
from ...text.negation import LEANING
from ...text.words import Range
from ..parsed import Candidate, Parsed
from ..rules.patterns import PatternExtractor
from ..rules.pros_and_cons import with_sides
from .clues import Edges, Scene, anchor_clues, target_edges, word_edges
from .feature_choice import FeatureClassifier
from .feature_clues import feature_clues
from .scorers import Clues, Scorers, Weights, best_of, choose, probability, score
from .target_clues import implicit_options, other_targets, target_options, tone_clues

# An opinion is kept if its chance of being right reaches the threshold. Doubt about where its
# spans end counts only so far, since the opinion is of use even with a word too few.
_THRESHOLD, _LEAST_EDGES = 0.2, 0.5
_LEAST_ANCHOR, _LEAST_OTHER_TARGET = 0.25, 0.5
_IMPLICIT_DISCOUNT = 0.7
_HOPELESS = 2.5  # a span stops growing once it scores this far below the best one


class LearnedExtractor:
    def __init__(self, scorers: Scorers, patterns: PatternExtractor) -> None:
        self._scorers, self._patterns = scorers, patterns
        self._choices = scorers.choices
        # Annotations of just one or two features cannot mean that every target is one of those.
        self._is_partial = len(scorers.features) < 3 and GENERAL not in scorers.features

    @cached_property
    def _classifier(self) -> FeatureClassifier:
        return FeatureClassifier(self._scorers)

    @cached_property
    def _taught(self) -> set[str]:
        """The lemmas that annotations have shown as opinion words."""
        weights = self._choices["anchor"].items()
        return {clue[1] for clue, weight in weights if clue[0] == "lemma" and weight > 0}

    def __call__(self, parsed: Parsed) -> list[Candidate]:
        scene = Scene(parsed, self._patterns, self._scorers.clusters)
        found = list(self._explicit(scene))
        spoken = {parsed.sentence(opinion.anchor) for opinion in found}
        for sentence in parsed.sentences() if self._choices["implicit"] else ():
            if sentence not in spoken and sentence[0] not in scene.muted:
                found += self._implicit(scene, sentence)
        found = [candidate for candidate in found if self._complete(scene, candidate)]
        by_side = list(with_sides(parsed, found, self._patterns.targets))
        found += (c for c in by_side if c.anchor not in scene.muted and self._complete(scene, c))
        return sorted(found, key=lambda candidate: candidate.anchor)

    def _span(self, choice: str, edges: Edges) -> tuple[Range, float]:
        (start, p), (end, q) = (_best_edge(self._choices[choice], side) for side in edges)
        return (start, end), p * q

    def _target(self, scene: Scene, noun: int | None) -> tuple[Range | None, float]:
        if noun is None:
            return None, 1.0
        if noun not in scene.noun_spans:
            scene.noun_spans[noun] = self._span("target_edges", target_edges(scene, noun))
        return scene.noun_spans[noun]

    def _anchors(self, scene: Scene) -> list[tuple[float, int]]:
        """The likely ones, likeliest first. Most nouns and verbs are not worth scoring."""
        lemmas, weights = scene.parsed.lemma, self._choices["anchor"]
        scored = [
            (probability(weights, anchor_clues(scene, i)), i)
            for i in scene.anchors()
            if scene.strength[i]
            or i in scene.proposed
            or scene.pos[i] == "ADJ"
            or lemmas[i] in self._taught
        ]
        return sorted((pair for pair in scored if pair[0] >= _LEAST_ANCHOR), reverse=True)

    def _explicit(self, scene: Scene) -> Iterator[Candidate]:
        taken: set[int] = set()
        for chance, anchor in self._anchors(scene):
            if anchor in taken:
                continue
            words, words_chance = self._span("words", word_edges(scene, anchor))
            covered = set(range(*words))
            if not taken.isdisjoint(covered):
                continue
            taken |= covered
            if chance * max(words_chance, _LEAST_EDGES) < _THRESHOLD:
                continue
            for noun, noun_chance in self._nouns(scene, anchor, covered).items():
                if noun not in covered and chance * noun_chance >= _THRESHOLD:
                    target, edges_chance = self._target(scene, noun)
                    covered.update(range(*target or (0,)))
                    edges = max(words_chance * edges_chance, _LEAST_EDGES)
                    yield Candidate(anchor, words, target, chance=chance * noun_chance * edges)

    def _nouns(self, scene: Scene, anchor: int, words: set[int]) -> dict[int | None, float]:
        options = [option for option in target_options(scene, anchor) if option[0] not in words]
        best, chance = choose(self._choices["target"], options)
        nouns = {best: chance}
        if best is not None and (weights := self._choices["also"]):
            for other, clues in other_targets(scene, anchor, best):
                if (chance := probability(weights, clues)) >= _LEAST_OTHER_TARGET:
                    nouns[other] = chance
        return nouns

    def _implicit(self, scene: Scene, sentence: Range) -> Iterator[Candidate]:
        weights, options = self._choices["implicit"], implicit_options(scene, sentence)
        noun = choose(weights, options)[0]
        chance = probability(weights, dict(options)[noun]) * _IMPLICIT_DISCOUNT
        if chance >= _THRESHOLD:
            anchor = sum(sentence) // 2 if noun is None else noun
            yield Candidate(anchor, None, self._target(scene, noun)[0], chance=chance)

    def _complete(self, scene: Scene, found: Candidate) -> bool:
        """Fill in the feature and value, and say whether the opinion is worth keeping."""
        if found.chance < _THRESHOLD:
            return False
        parsed = scene.parsed
        found.feature, chance = self._classifier(
            feature_clues(scene, found.anchor, found.words, found.target)
        )
        listed = found.target and self._patterns.filer.listed(parsed, found.target)
        # A feature that the user listed and never annotated can only be known by its names.
        if listed and listed not in self._scorers.features:
            found.feature, chance = listed, 1.0
        elif found.target and not listed and self._is_partial:
            found.feature, chance = self._patterns.filer.file(parsed, found.target)[0], 1.0
        if found.feature == IGNORE or found.chance * chance < _THRESHOLD:
            return False
        proposed = scene.proposed.get(found.anchor, ())
        found.value = next((f.value for f in proposed if f.is_framed or f.flipped), found.value)
        for tokens in (found.words, parsed.sentence(found.anchor)):
            if tokens and found.value is None:
                found.value = parsed.value(tokens, found.feature)
        if not found.words and abs(found.value or 0) <= LEANING and self._choices["tone"]:
            # No term speaks here, so the lexicon has nothing to overrule.
            praise = probability(
                self._choices["tone"], tone_clues(scene, parsed.sentence(found.anchor))
            )
            found.value = copysign(LEANING, praise - 0.5)
            return found.chance * chance * max(praise, 1 - praise) >= _THRESHOLD
        return bool(found.value)


def _best_edge(weights: Weights, options: Iterable[tuple[int, Clues]]) -> tuple[int, float]:
    scores: dict[int, float] = {}
    for edge, clues in options:
        scores[edge] = score(weights, clues)
        if len(scores) > 2 and scores[edge] < max(scores.values()) - _HOPELESS:
            break
    return best_of(scores)
