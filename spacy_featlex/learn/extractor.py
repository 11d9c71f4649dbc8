"""Training the scorers of learned extraction: a logistic regression for each decision."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

import numpy as np
from scipy import sparse

from ..corpus import AnnotatedOpinion
from ..extraction.classifier import EMBEDDED
from ..extraction.clues import Edges, Scene, anchor_clues, target_edges, word_edges
from ..extraction.feature_clues import feature_clues
from ..extraction.parsed import Parsed, Range
from ..extraction.patterns import PatternExtractor
from ..extraction.scorers import (
    CHOICES,
    RANKINGS,
    UNIT,
    Clue,
    Clues,
    Embedder,
    Scorers,
    Weights,
    clusters,
)
from ..extraction.target_clues import (
    implicit_options,
    other_targets,
    target_head,
    target_options,
    tone_clues,
)

# scikit-learn's C for each decision.
_FREEDOM = {
    "anchor": 0.5,
    "also": 0.5,
    "implicit": 0.5,
    "tone": 0.3,
    "words": 0.3,
    "target": 0.07,
    "target_edges": 0.3,
    "feature": 1.5,
}
# By a clue's first character: "!" is trusted, "~" is only nearby, and "=" is part of a vector.
_CHOICE_SCALES, _FEATURE_SCALES = {"!": 2.0}, {"!": 1.5, "~": 0.4, "=": 1.5}
_SMALLEST_WEIGHT = 0.02


class Examples:
    """The decisions that the annotations show, each with its clues."""

    def __init__(self, vectors: dict[str, list[int]]) -> None:
        self.vectors, self._clusters = vectors, clusters(vectors)
        self.rankings: dict[str, list[list[tuple[Clues, bool]]]] = defaultdict(list)
        self.choices: dict[str, list[tuple[Clues, bool]]] = defaultdict(list)
        self.features: list[tuple[Clues, list[list[str]], str]] = []

    def add(
        self, parsed: Parsed, opinions: Iterable[AnnotatedOpinion], patterns: PatternExtractor
    ) -> None:
        scene = Scene(parsed, patterns, self._clusters)
        anchored: dict[int, tuple[Range, set[int | None]]] = {}
        implicit: dict[Range, set[int | None]] = defaultdict(set)
        sentences = list(parsed.sentences())
        for opinion in opinions:
            words = _tokens(parsed, opinion.extent)
            target = _tokens(parsed, opinion.target)
            noun = target_head(scene, target) if target else None
            if target and noun is not None:
                self._add_edges("target_edges", target_edges(scene, noun), target)
            if words:
                at = scene.anchor_of(words)
                anchored.setdefault(at, (words, set()))[1].add(noun)
            elif noun is not None or len(sentences) == 1:
                at = parsed.size // 2 if noun is None else noun
                implicit[parsed.sentence(at)].add(noun)
                if opinion.polarity != "neutral":
                    praise = opinion.polarity == "positive"
                    self.choices["tone"].append((tone_clues(scene, parsed.sentence(at)), praise))
            else:
                continue  # Nothing says which sentence holds it.
            self.features.append((*feature_clues(scene, at, words, target)[:2], opinion.feature))
        self.choices["anchor"] += [(anchor_clues(scene, i), i in anchored) for i in scene.anchors()]
        for anchor, (words, nouns) in anchored.items():
            self._add_edges("words", word_edges(scene, anchor), words)
            self.rankings["target"].append(
                [(c, noun in nouns) for noun, c in target_options(scene, anchor)]
            )
            if named := [noun for noun in nouns if noun is not None]:
                nearest = min(named, key=lambda noun: abs(noun - anchor))
                self.choices["also"] += [
                    (c, noun in nouns) for noun, c in other_targets(scene, anchor, nearest)
                ]
        spoken = {parsed.sentence(anchor) for anchor in anchored}
        for sentence in sentences:
            if sentence not in spoken:
                self.choices["implicit"] += [
                    (c, n in implicit[sentence]) for n, c in implicit_options(scene, sentence)
                ]

    def _add_edges(self, choice: str, sides: Edges, gold: Range) -> None:
        for options, right in zip(sides, gold, strict=True):
            self.rankings[choice].append([(clues, edge == right) for edge, clues in options])


def _tokens(parsed: Parsed, characters: Any) -> Range | None:
    span = (
        parsed.doc.char_span(characters[0], characters[1], alignment_mode="expand")
        if characters
        else None
    )
    return (span.start, span.end) if span else None


def _matrix(rows: Sequence[Clues], scales: dict[str, float]) -> tuple[Any, Clues, np.ndarray]:
    """Clues as columns. A larger scale, by a name's first character, means a weaker penalty."""
    index: dict[Clue, int] = {}
    columns = np.array(
        [index.setdefault(clue, len(index)) for row in rows for clue in row], np.int32
    )
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    scale = np.array([scales.get(clue[0][0], 1.0) for clue in index])
    matrix = sparse.csr_matrix((scale[columns], columns, starts))
    matrix.sum_duplicates()
    return matrix, list(index), scale


def _fit(name: str, matrix: Any, answers: Any, names: Clues, scale: np.ndarray) -> Weights:
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression(
        C=_FREEDOM[name], solver="liblinear", fit_intercept=False, random_state=0
    )
    weights = (model.fit(matrix, answers).coef_[0] * scale).tolist()
    return {
        n: round(w * UNIT)
        for n, w in zip(names, weights, strict=True)
        if abs(w) >= _SMALLEST_WEIGHT
    }


def _fit_choice(name: str, examples: list[tuple[Clues, bool]]) -> Weights:
    answers = [answer for _, answer in examples]
    if len(set(answers)) < 2:
        return {}
    matrix, names, scale = _matrix([clues for clues, _ in examples], _CHOICE_SCALES)
    return _fit(name, matrix, answers, names, scale)


def _fit_ranking(name: str, groups: list[list[tuple[Clues, bool]]]) -> Weights:
    """Learn from the difference between each right option and each wrong one beside it."""
    rows: list[Clues] = []
    pairs: list[tuple[int, int]] = []
    for group in groups:
        right, wrong = (
            [len(rows) + i for i, (_, a) in enumerate(group) if a is s] for s in (True, False)
        )
        pairs += product(right, wrong)
        rows += [clues for clues, _ in group]
    if not pairs:
        return {}
    matrix, names, scale = _matrix(rows, _CHOICE_SCALES)
    better, worse = np.array(pairs).T
    differences = matrix[better] - matrix[worse]
    return _fit(
        name,
        sparse.vstack([differences, -differences]),
        np.repeat([True, False], len(pairs)),
        names,
        scale,
    )


def _fit_features(examples: Examples, scorers: Scorers) -> None:
    """One model for the whole label and, for ENTITY#ATTRIBUTE, one for each half. They add."""
    from sklearn.linear_model import LogisticRegression

    labels = [label for _, _, label in examples.features]
    scorers.features = sorted(set(labels))
    matrix, names, scale = _matrix([clues for clues, _, _ in examples.features], _FEATURE_SCALES)
    if scorers.vectors:
        embed, size = Embedder(scorers.vectors), len(next(iter(scorers.vectors.values())))
        dense = np.array([embed(groups) for _, groups, _ in examples.features])
        matrix = sparse.hstack(
            [matrix, sparse.csr_array(dense * _FEATURE_SCALES["="])], format="csr"
        )
        names += [("=", slot, i) for slot in EMBEDDED for i in range(size)]
        scale = np.concatenate([scale, np.full(dense.shape[1], _FEATURE_SCALES["="])])
    total = np.zeros((len(names), len(scorers.features)))
    halves = {label: label.replace("#", " ").split(" ", 1) for label in scorers.features}
    views = [{label: label for label in halves}]
    if all(len(parts) == 2 for parts in halves.values()):
        views += [{label: parts[half] for label, parts in halves.items()} for half in (0, 1)]
    for view in views:
        classes = sorted(set(view.values()))
        if len(classes) > 1:
            base = LogisticRegression(
                C=_FREEDOM["feature"],
                solver="liblinear",
                fit_intercept=False,
                dual=True,
                max_iter=1000,
                tol=0.01,
                random_state=0,
            )
            answers = np.array([view[label] for label in labels])
            fitted = {c: base.fit(matrix, answers == c).coef_[0].copy() for c in classes}
            total += (
                np.array([fitted[view[label]] for label in scorers.features]).T * scale[:, None]
            )
    # Only differences between features decide, so take out what they share.
    total -= np.median(total, axis=1, keepdims=True)
    for name, row in zip(names, total, strict=True):
        kept = np.flatnonzero(abs(row) >= (0 if name[0] == "=" else 5 * _SMALLEST_WEIGHT))
        if len(kept):
            scorers.feature_weights[name] = (
                np.column_stack([kept, np.rint(row[kept] * UNIT)]).astype(int).ravel().tolist()
            )


def fit_scorers(examples: Examples) -> Scorers:
    """The scorers, or empty ones where the annotations show too little to learn from."""
    choices = {name: _fit_choice(name, examples.choices[name]) for name in CHOICES}
    choices |= {name: _fit_ranking(name, examples.rankings[name]) for name in RANKINGS}
    if not (choices["anchor"] and choices["target"]):
        return Scorers()
    scorers = Scorers(choices, vectors=examples.vectors)
    _fit_features(examples, scorers)
    return scorers
