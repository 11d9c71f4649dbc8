"""Joining words by meaning, for the patterns, in a language where the encoder only compares."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from ...lexicon.features import IGNORE, Features
from ...records import GENERAL, OTHER
from .encoder import Encoder

SYNONYMS, NEAR = 0.8, 0.5  # cosines


def alike_groups(vectors: np.ndarray, least: float) -> list[list[int]]:
    """The rows in groups, by average linkage. Each group keeps their order."""
    labels = (
        fcluster(linkage(vectors, "average", "cosine"), 1 - least, "distance")
        if len(vectors) > 1
        else [0] * len(vectors)
    )
    groups = defaultdict(list)
    for row, label in enumerate(labels):
        groups[label].append(row)
    return list(groups.values())


def merged_synonyms(features: Features, encoder: Encoder) -> Features:
    """Features whose names mean the same become one, under the first one's name."""
    names = list(features)
    groups = alike_groups(encoder.embed(names), SYNONYMS) if names else []
    return {names[group[0]]: [w for i in group for w in features[names[i]]] for group in groups}


def widened(features: Features, targets: Sequence[str], encoder: Encoder) -> Features:
    """Each target joins the feature with the nearest word. With `other` there, the rest go to it."""
    wider: Features = {OTHER: []} | {feature: list(words) for feature, words in features.items()}
    known = [
        (f, w)
        for f in features
        if f != IGNORE
        for w in [f] * (f not in (GENERAL, OTHER)) + features[f]
    ]
    if targets and known:
        nearness = encoder.embed(targets) @ encoder.embed([word for _, word in known]).T
        for target, row in zip(targets, nearness, strict=True):
            if row.max() >= NEAR:
                wider[known[row.argmax()][0]].append(target)
    return wider
