"""Shortening a class lexicon by the stems that add nothing to a word."""

import numpy as np

from .counts import TermCounts
from .terms import TermsOfWord


def fold_stems(
    columns: np.ndarray,
    scores: np.ndarray,
    counts: TermCounts,
    terms: list[str],
    terms_of: TermsOfWord,
) -> tuple[np.ndarray, np.ndarray]:
    """A stem that only ever stood for one listed word hands its score to that word."""
    totals = counts.matrix.sum(axis=0)[columns].tolist()
    places = {terms[column]: place for place, column in enumerate(columns)}
    owners = np.arange(len(columns))
    for word, place in places.items():
        for stem in terms_of(word) if word.isalpha() else ():
            if stem.endswith("*") and stem in places and totals[places[stem]] == totals[place]:
                owners[places[stem]] = place
    folded = np.zeros_like(scores)
    np.add.at(folded, owners, scores)
    kept = np.unique(owners)
    return columns[kept], folded[kept]
