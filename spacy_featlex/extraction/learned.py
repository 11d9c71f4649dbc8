"""Opinions by the scorers that annotations trained. Polarity stays the lexicon's."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ..lexicon.features import IGNORE
from .clues import Edges, Scene, anchor_clues, target_edges, word_edges
from .parsed import Found, Parsed, Range
from .patterns import PatternExtractor
from .scorers import UNIT, Scorers, choose, embed, probability
from .target_clues import (
    feature_clues,
    implicit_options,
    other_targets,
    target_options,
)

# An opinion is kept if the chance that all of it is right reaches the threshold.
_THRESHOLD = 0.2
_LEAST_ANCHOR, _LEAST_OTHER_TARGET = 0.25, 0.5
_IMPLICIT_DISCOUNT = 0.7
_NAME_BONUS = 4.0  # for a feature whose name the target's words or topics repeat
_TEMPERATURE = 2.0  # up to three models add, which makes their sum too sure
EMBEDDED = ("target", "words", "near")


def name_stems(name: str) -> set[str]:
    """The parts of a feature's name, cut short so that "rooms" meets "room"."""
    return {part[:5].removesuffix("s") for part in name.replace("#", " ").replace("_", " ").split()}


class LearnedExtractor:
    def __init__(self, scorers: Scorers, patterns: PatternExtractor) -> None:
        self._scorers, self._patterns = scorers, patterns

    @cached_property
    def _table(self) -> tuple[dict[str, int], np.ndarray]:
        weights = self._scorers.feature_weights
        table = np.zeros((len(weights), len(self._scorers.features)), dtype=np.float32)
        for row, pairs in zip(table, weights.values(), strict=True):
            row[pairs[::2]] = pairs[1::2]
        return {clue: i for i, clue in enumerate(weights)}, table / UNIT

    @cached_property
    def _dense(self) -> list[np.ndarray]:
        rows, table = self._table
        return [
            table[[i for clue, i in rows.items() if clue.startswith(f"={slot} ")]]
            for slot in EMBEDDED
        ]

    @cached_property
    def _named(self) -> dict[str, list[int]]:
        named: dict[str, list[int]] = {}
        for i, feature in enumerate(self._scorers.features):
            for stem in name_stems(feature):
                named.setdefault(stem, []).append(i)
        return named

    def __call__(self, parsed: Parsed) -> list[Found]:
        scene = Scene(parsed, self._patterns, self._scorers.clusters)
        found = list(self._explicit(scene))
        spoken = {parsed.sentence(opinion.anchor) for opinion in found}
        for sentence in parsed.sentences():
            if sentence not in spoken and sentence[0] not in scene.muted:
                found += self._implicit(scene, sentence)
        return sorted((f for f in found if self._complete(scene, f)), key=lambda f: f.anchor)

    def _span(self, choice: str, sides: Edges) -> tuple[Range, float]:
        (start, p), (end, q) = (choose(self._scorers.choices[choice], side) for side in sides)
        return (start, end), p * q

    def _target(self, scene: Scene, noun: int | None) -> tuple[Range | None, float]:
        return (
            (None, 1.0) if noun is None else self._span("target_edges", target_edges(scene, noun))
        )

    def _explicit(self, scene: Scene) -> Iterator[Found]:
        choices = self._scorers.choices
        scored = [
            (probability(choices["anchor"], anchor_clues(scene, i)), i) for i in scene.anchors()
        ]
        taken: set[int] = set()
        for chance, anchor in sorted(
            (pair for pair in scored if pair[0] >= _LEAST_ANCHOR), reverse=True
        ):
            words, words_chance = self._span("words", word_edges(scene, anchor))
            if not taken.isdisjoint(range(*words)):
                continue
            taken.update(range(*words))
            options = [
                o
                for o in target_options(scene, anchor)
                if o[0] is None or not words[0] <= o[0] < words[1]
            ]
            best, target_chance = choose(choices["target"], options)
            nouns = {best: target_chance}
            if best is not None and choices["also"]:
                for other, also in other_targets(scene, anchor, best):
                    if (p := probability(choices["also"], also)) >= _LEAST_OTHER_TARGET:
                        nouns[other] = p
            covered = set(range(*words))
            for noun, p in nouns.items():
                if noun not in covered:
                    target, edges_chance = self._target(scene, noun)
                    covered.update(range(*target or (0,)))
                    yield Found(
                        anchor,
                        words,
                        target,
                        chance=chance * p * words_chance * edges_chance,
                    )

    def _implicit(self, scene: Scene, sentence: Range) -> Iterator[Found]:
        if weights := self._scorers.choices["implicit"]:
            options = implicit_options(scene, sentence)
            noun = choose(weights, options)[0]
            chance = probability(weights, dict(options)[noun])
            anchor = sum(sentence) // 2 if noun is None else noun
            if chance >= _LEAST_ANCHOR:
                yield Found(
                    anchor, None, self._target(scene, noun)[0], chance=chance * _IMPLICIT_DISCOUNT
                )

    def _complete(self, scene: Scene, found: Found) -> bool:
        parsed = scene.parsed
        found.feature, chance = self._feature(scene, found)
        if found.chance * chance < _THRESHOLD:
            return False
        if found.target:
            # A feature that the user listed and never annotated can only be known by its names.
            listed = self._patterns.namer.listed(parsed, found.target)
            if listed and listed not in self._scorers.features:
                found.feature = listed
        framed = next(
            (f for f in scene.proposed.get(found.anchor, ()) if f.is_framed or f.flipped), None
        )
        found.value = (
            framed.value
            if framed
            else parsed.value(found.words, found.feature)
            if found.words
            else None
        )
        if found.value is None:
            found.value = parsed.value(parsed.sentence(found.anchor), found.feature)
        return bool(found.value) and found.feature != IGNORE

    def _feature(self, scene: Scene, found: Found) -> tuple[str, float]:
        rows, table = self._table
        sparse, embedded, topics = feature_clues(scene, found.anchor, found.words, found.target)
        scores = table[[rows[clue] for clue in sparse if clue in rows]].sum(axis=0)
        for words, weights in zip(embedded, self._dense, strict=True):
            if len(weights) and (vector := embed(self._scorers.vectors, words)) is not None:
                scores += vector @ weights
        for stem in set().union(*map(name_stems, topics)):
            scores[self._named.get(stem, [])] += _NAME_BONUS
        shares = np.exp((scores - scores.max()) / _TEMPERATURE)
        return self._scorers.features[int(scores.argmax())], 1 / float(shares.sum())
