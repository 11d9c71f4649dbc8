"""Points as vectors. One part is their meaning, by the encoder, and one part their terms."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from .points import Point

_DOUBT, _BATCH = 30, 4000


class Vectors(NamedTuple):
    """A row for each point or theme. With no encoder, `meanings` has no columns."""

    meanings: np.ndarray
    terms: sparse.csr_array

    def take(self, rows: np.ndarray) -> "Vectors":
        return Vectors(self.meanings[rows], self.terms[rows])

    def cosines(self, others: "Vectors") -> np.ndarray:
        return self.meanings @ others.meanings.T + (self.terms @ others.terms.T).toarray()

    def unit(self) -> "Vectors":
        squares = np.square(self.meanings).sum(axis=1) + self.terms.power(2).sum(axis=1)
        scales = 1 / np.sqrt(squares).clip(min=1e-9)
        terms = sparse.diags_array(scales) @ self.terms
        return Vectors(self.meanings * scales[:, None], sparse.csr_array(terms))

    def centres(self, labels: np.ndarray) -> "Vectors":
        """The direction of the rows with each label from 0. Those with -1 are left out."""
        rows = np.flatnonzero(labels >= 0)
        shape = labels.max(initial=-1) + 1, len(labels)
        members = sparse.csr_array((np.ones(len(rows), np.float32), (labels[rows], rows)), shape)
        return Vectors(members @ self.meanings, members @ self.terms).unit()


def term_matrix(
    rows: Sequence[Mapping[str, float]], columns: Mapping[str, int]
) -> sparse.csr_array:
    """Terms that have no column are left out."""
    cells = [
        (n, columns[t], v) for n, row in enumerate(rows) for t, v in row.items() if t in columns
    ]
    table = np.array(cells, np.float32).reshape(-1, 3)
    return sparse.csr_array((table[:, 2], table[:, :2].T.astype(int)), (len(rows), len(columns)))


def centre_of(meanings: np.ndarray) -> np.ndarray:
    """Held towards zero, since a few points may all make the same one, which must stay."""
    return meanings.sum(axis=0) / (len(meanings) + _DOUBT)


def centred(meanings: np.ndarray, centre: np.ndarray) -> np.ndarray:
    """What all of a product's opinions share tells none apart. A row of zeros stays so."""
    shifted = (meanings - centre) * meanings.any(axis=1, keepdims=True)
    return shifted / np.linalg.norm(shifted, axis=1, keepdims=True).clip(min=1e-9)


class Space:
    """`weights` say how much each term tells of a point's theme."""

    def __init__(self, centre: np.ndarray, weights: Mapping[str, float]) -> None:
        self.centre, self.weights = centre.astype(np.float32), dict(weights)
        self.columns = {term: n for n, term in enumerate(weights)}
        self._scales = sparse.diags_array(np.array([*weights.values()], np.float32))

    def __call__(self, points: Sequence[Point], meanings: np.ndarray) -> Vectors:
        terms = term_matrix([point.terms for point in points], self.columns) @ self._scales
        by_terms = Vectors(np.zeros((len(points), 0), np.float32), terms).unit().terms
        return Vectors(centred(meanings, self.centre), by_terms).unit()


def nearest(points: Vectors, themes: Vectors, least: float) -> np.ndarray:
    """The number of each point's theme, or -1."""
    # In double precision, the order in which a batch is summed decides nothing.
    exact, numbers = themes._replace(meanings=themes.meanings.astype(float)), []
    for rows in np.array_split(np.arange(size := len(points.meanings)), size // _BATCH + 1):
        cosines = np.column_stack([np.full(len(rows), least), points.take(rows).cosines(exact)])
        numbers.append(cosines.argmax(axis=1) - 1)
    return np.concatenate(numbers)
