"""Spreading a lexicon over the graph (Cruz et al. 2011, section 3.3.3).

    orientation = (PR⁺ - PR⁻) / (PR⁺ + PR⁻)

>>> seeds, graph = Lexicon([Entry("clean", "room", 1)]), Graph([("clean", "small", 0, 3)])
>>> [(entry.term, entry.orientation) for entry in expand_by_feature(seeds, graph)]
[('clean', 1.0), ('small', -1.0)]
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..graph import Graph
from ..lexicon import Entry, Lexicon
from .polarity_rank import polarity_rank


def spread(graph: Graph, seeds: Sequence[Mapping[str, float]]) -> tuple[np.ndarray, np.ndarray]:
    """PR⁺ and PR⁻ of the graph's terms, a column for each set of signed seeds."""
    terms = graph.terms
    index = {term: i for i, term in enumerate(terms)}
    values = np.zeros((len(terms), len(seeds)))
    for column, seeded in enumerate(seeds):
        for term in index.keys() & seeded.keys():
            values[index[term], column] = seeded[term]
    return polarity_rank(graph.weights(), values.clip(min=0), (-values).clip(min=0))


def expand_by_feature(induced: Lexicon, graph: Graph) -> list[Entry]:
    """The paper's expansion. Terms that no seed reaches stay as they were: induced, or unknown."""
    features = induced.features
    entries = {(entry.term, entry.feature): entry for entry in induced if entry.feature}
    seeds = [
        {term: values[f] for term, values in induced.values.items() if f in values}
        for f in features
    ]
    plus, minus = spread(graph, seeds)
    terms, neighbours = graph.terms, graph.neighbours()
    described = set()
    for row, column in np.argwhere(plus + minus > 0).tolist():
        term, feature = terms[row], features[column]
        up, down = float(plus[row, column]), float(minus[row, column])
        evidence: dict[str, object] = {"plus": _short(up), "minus": _short(down)}
        # Neighbours are the same for every feature, so the first entry holds them for all.
        if term not in described:
            described.add(term)
            evidence["neighbours"] = neighbours[term]
        old = entries.get((term, feature)) or Entry(term, feature, 0.0)
        entries[term, feature] = replace(
            old,
            orientation=round((up - down) / (up + down), 4),
            confidence=round((up + down) / (up + down + 1), 3),
            sources={**old.sources, "graph": evidence},
        )
    return list(entries.values())


def _short(number: float) -> float:
    return float(f"{number:.3g}")
