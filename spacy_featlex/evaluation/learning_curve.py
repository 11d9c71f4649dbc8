"""Cross-validation, and how a lexicon improves with annotations (Cruz et al. 2011, Table 2)."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from random import Random
from typing import Any, NamedTuple

import numpy as np

from ..errors import FeatlexError
from ..lexicon.graph import Graph
from ..lexicon.learn.annotated_words import PlacedText, place
from ..lexicon.learn.induction import induce
from ..lexicon.learn.methods import expand
from ..lexicon.usage import Usage
from ..parallel import progress
from ..records import SIGNS
from ..text.grammar import get_grammar
from .lexicon_scores import Scores, evaluate_lexicon

_FIRST_SIZE, _GROWTH = 9, 4


class CurvePoint(NamedTuple):
    """Mean scores from so many annotated texts, without the unannotated reviews and with them."""

    size: int
    induced: Scores
    expanded: Scores


def learning_curve(
    annotated: Iterable[Any],
    *graphs: Graph,
    usage: Usage | None = None,
    test: Iterable[Any] | None = None,
    sizes: Sequence[int] | None = None,
    folds: int = 10,
    method: str = "combined",
    lang: str = "en",
    rules: Mapping[str, Any] | None = None,
    seed: int = 0,
) -> list[CurvePoint]:
    """Score each size on each fold or, given `test`, on that from `folds` shuffles.

    The default sizes are 9, 36, 144 and so on. All the texts are always the last size.
    """
    grammar = get_grammar(lang, rules)
    texts = place(annotated, grammar)
    Random(seed).shuffle(texts)
    if test is not None:
        held_out = place(test, grammar)
        splits = [(Random(seed + k).sample(texts, len(texts)), held_out) for k in range(folds)]
    elif len(texts) < folds:
        raise FeatlexError(f"{len(texts)} texts are too few for {folds} folds: set --folds")
    else:
        parts = [texts[k::folds] for k in range(folds)]
        splits = [([*chain(*parts[k + 1 :], *parts[:k])], parts[k]) for k in range(folds)]
        splits = [split for split in splits if any(map(_has_a_sign, split[1]))] or splits
    most = max(len(train) for train, _ in splits)
    wanted = [_FIRST_SIZE * _GROWTH**step for step in range(12)] if sizes is None else sizes
    points = []
    sizes = [*sorted(size for size in wanted if size < most), most]
    with progress("Evaluating", " lexicons", total=len(sizes) * len(splits)) as bar:
        for size in sizes:
            scores = []
            for train, held_out in splits[: 1 if size == most and test is not None else None]:
                induced = induce(train[:size], method=method, lang=lang, rules=rules)
                expanded = expand(induced, *graphs, usage=usage, rules=rules)
                lexicons = expand(induced, rules=rules), expanded
                scores.append([evaluate_lexicon(each, held_out, rules=rules) for each in lexicons])
                bar.update()
            points.append(CurvePoint(size, *map(_mean, zip(*scores, strict=True))))
    return points


def cross_validate(annotated: Iterable[Any], *graphs: Graph, **options: Any) -> CurvePoint:
    """The end of the learning curve, with the same options."""
    return learning_curve(annotated, *graphs, sizes=(), **options)[0]


def _has_a_sign(text: PlacedText) -> bool:
    return any(opinion.words and SIGNS[opinion.polarity] for opinion in text.opinions)


def _mean(scores: Sequence[Scores]) -> Scores:
    return {name: float(np.mean([each[name] for each in scores])) for name in scores[0]}
