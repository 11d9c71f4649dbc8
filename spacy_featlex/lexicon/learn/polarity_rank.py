"""PolarityRank: PageRank with signed edges (Cruz et al. 2011, equation 1).

With P the signed matrix, each column divided by the sum of its magnitudes,

    PR⁺ + PR⁻ = (1 - d)(e⁺ + e⁻) + d |P| (PR⁺ + PR⁻)
    PR⁺ - PR⁻ = (1 - d)(e⁺ - e⁻) + d  P  (PR⁺ - PR⁻)

Both are summed as series. Once successive terms shrink by a steady ratio, the rest of the
series is geometric and is added at once, which saves most of the steps of power iteration.
"""

from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from ...errors import FeatlexError

# Relative to each node's own score, because orientation is a ratio even far from every seed.
TOLERANCE = 1e-11
_NEGLIGIBLE = 1e-300
_COLUMNS_AT_ONCE, _STEPS_PER_CHECK = 16, 4


def polarity_rank(
    weights: Any, positive: ArrayLike, negative: ArrayLike, damping: float = 0.85
) -> tuple[np.ndarray, np.ndarray]:
    """Return PR⁺ and PR⁻, shaped like the seeds: `(n,)` or `(n, features)`.

    `weights[j, i]` is the signed edge from j to i. Each column of seeds is scaled so that the
    positive and negative ones together sum to n. What reaches a node with no outgoing edge is
    not redistributed.

    >>> plus, minus = polarity_rank(sparse.csr_array([[0, -1], [0, 0]]), [1, 0], [0, 0])
    >>> plus.round(3).tolist(), minus.round(3).tolist()
    ([0.3, 0.0], [0.0, 0.255])
    """
    edges = sparse.csr_array(weights, dtype=float, copy=True)
    edges.sum_duplicates()
    plus, minus = np.asarray(positive, dtype=float), np.asarray(negative, dtype=float)
    _check(edges, plus, minus, damping)
    if not plus.size:
        return plus.copy(), minus.copy()
    shape, size = plus.shape, len(plus)
    plus, minus = plus.reshape(size, -1), minus.reshape(size, -1)
    scale = _divide((1 - damping) * size, (plus + minus).sum(axis=0))
    signed = (sparse.diags_array(_divide(damping, abs(edges).sum(axis=1))) @ edges).T.tocsr()
    matrices = abs(signed), signed
    seeds = (plus + minus) * scale, (plus - minus) * scale
    total, difference = np.empty_like(plus), np.empty_like(plus)
    for first in range(0, plus.shape[1], _COLUMNS_AT_ONCE):
        block = np.s_[:, first : first + _COLUMNS_AT_ONCE]
        total[block], difference[block] = _solve(matrices, [s[block] for s in seeds], damping)
    return (
        np.maximum((total + difference) / 2, 0).reshape(shape),
        np.maximum((total - difference) / 2, 0).reshape(shape),
    )


def _solve(matrices: Any, terms: list[np.ndarray], damping: float) -> list[np.ndarray]:
    sums = [term.copy() for term in terms]
    for step in count(1):
        previous, terms = terms, [m @ term for m, term in zip(matrices, terms, strict=True)]
        for partial, term in zip(sums, terms, strict=True):
            partial += term
        if step % _STEPS_PER_CHECK:
            continue
        allowed = TOLERANCE * sums[0] + _NEGLIGIBLE
        tails = []
        for old, new in zip(previous, terms, strict=True):
            ratio = _divide(np.einsum("ij,ij->j", old, new), np.einsum("ij,ij->j", old, old))
            ratio = ratio.clip(-damping, damping)
            if (abs(new - ratio * old) > allowed).any():
                break
            tails.append(new * (ratio / (1 - ratio)))
        else:
            break
    return [partial + tail for partial, tail in zip(sums, tails, strict=True)]


def _divide(top: Any, bottom: np.ndarray) -> np.ndarray:
    return np.divide(top, bottom, out=np.zeros(bottom.shape), where=bottom > 0)


def _check(edges: Any, plus: np.ndarray, minus: np.ndarray, damping: float) -> None:
    if not 0 <= damping < 1:
        raise FeatlexError("damping must be at least 0 and less than 1")
    if plus.shape != minus.shape or plus.ndim not in (1, 2) or edges.shape != (len(plus),) * 2:
        shapes = f"{edges.shape}, {plus.shape} and {minus.shape}"
        raise FeatlexError(f"weights must be (n, n) and seeds (n,) or (n, features), not {shapes}")
    if not all(np.isfinite(values).all() for values in (edges.data, plus, minus)):
        raise FeatlexError("weights and seeds must be finite")
    if (plus < 0).any() or (minus < 0).any():
        raise FeatlexError("seeds must not be negative: a negative seed enters by its magnitude")
