"""Small word vectors from unannotated reviews: positive PMI of neighbours, reduced by SVD.

They let a feature learned for "pizza" reach "lasagne", which no annotation mentions.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy import sparse

from ...text.grammar import Grammar
from ...text.personal import Names
from ...text.roles import WORD

_WORDS, _DIMENSIONS, _WINDOW, _MIN_COUNT = 4000, 40, 3, 5


def word_vectors(texts: Iterable[str], grammar: Grammar, names: Names) -> dict[str, list[int]]:
    """Whole-number vectors of length 100 for the commonest content words."""
    from sklearn.utils.extmath import randomized_svd

    words = [word for text in texts for word in grammar.split(text)]
    common = [w for w, n in Counter(words).most_common(_WORDS) if n >= _MIN_COUNT and w.isalpha()]
    common = [word for word in common if names.texts[word] >= 3 and word not in names]
    index = {w: i for i, w in enumerate(w for w in common if grammar.roles.alone[w] in WORD)}
    if len(index) < 10 * _DIMENSIONS:
        return {}
    ids = np.array([index[word] for word in words if word in index])
    pairs: Any = sum(
        sparse.csr_array(
            (np.full(len(ids) - gap, 1 / gap), (ids[gap:], ids[:-gap])), shape=(len(index),) * 2
        )
        for gap in range(1, _WINDOW + 1)
    )
    pairs = sparse.coo_array(pairs + pairs.T)
    totals = pairs.sum(axis=1)
    smoothed = totals**0.75 / (totals**0.75).sum()
    pairs.data = np.log(pairs.data / totals[pairs.row] / smoothed[pairs.col]).clip(min=0)
    left, strengths, _ = randomized_svd(pairs.tocsr(), _DIMENSIONS + 1, random_state=0)
    vectors = (left * strengths**0.5)[:, 1:]  # The first direction is little but frequency.
    vectors *= 100 / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-9)
    return dict(zip(index, np.rint(vectors).astype(int).tolist(), strict=True))
