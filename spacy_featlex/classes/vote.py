"""Classifying by the paper's vote (Rojas-Hernández et al., section V-A).

Each listed term in a document votes once for its class. The priors are one more vote, split
between the classes, which is too little to do anything but break a tie.

    votes(class) = its terms in the document + prior(class)

>>> votes(csr_array([[3, 1, 1]]), np.array([[1, 0], [0, 1], [0, 1]]), np.array([0.5, 0.5])).tolist()
[[1.5, 2.5]]
"""

import numpy as np
from scipy.sparse import csr_array


def votes(counts: csr_array, scores: np.ndarray, priors: np.ndarray) -> np.ndarray:
    """(documents, classes) from (documents, terms) counts and (terms, classes) scores."""
    return np.maximum(counts.sign() @ scores, 0) + priors
