import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from spacy_featlex import FeatlexError, polarity_rank


def dense_solve(weights, positive, negative, damping=0.85):
    """Equation 1 as it is printed: one system of twice the size."""
    size = len(weights)
    shares = (weights / np.maximum(abs(weights).sum(axis=1, keepdims=True), 1e-300)).T
    agree, oppose = shares.clip(min=0), (-shares).clip(min=0)
    seeds = np.concatenate([positive, negative]).astype(float)
    seeds *= size / np.maximum(seeds.sum(axis=0), 1e-300)
    system = np.eye(2 * size) - damping * np.block([[agree, oppose], [oppose, agree]])
    return np.split(np.linalg.solve(system, (1 - damping) * seeds), 2)


@st.composite
def problems(draw):
    random = np.random.default_rng(draw(st.integers(0, 10_000)))
    size, features = draw(st.integers(1, 25)), draw(st.integers(1, 20))
    weights = random.integers(-3, 4, (size, size)) * (
        random.random((size, size)) < draw(st.floats(0, 1))
    )
    seeds = random.random((2, size, features)) * (random.random((2, size, features)) < 0.2)
    return weights, *seeds


@given(problems(), st.sampled_from([0, 0.5, 0.85, 0.99]))
def test_agrees_with_a_dense_solve(problem, damping):
    weights, positive, negative = problem
    found = polarity_rank(sparse.coo_matrix(weights), positive, negative, damping)
    np.testing.assert_allclose(found, dense_solve(weights, positive, negative, damping), atol=1e-7)
    assert np.min(found) >= 0


@given(problems())
def test_flipping_the_seeds_flips_the_result(problem):
    weights, positive, negative = problem
    plus, minus = polarity_rank(sparse.csr_array(weights), positive, negative)
    np.testing.assert_array_equal(
        polarity_rank(sparse.csr_array(weights), negative, positive), (minus, plus)
    )


@given(problems())
def test_with_nothing_negative_it_is_personalised_pagerank(problem):
    weights, seeds = abs(problem[0]), problem[1][:, 0] + 0.01
    plus, minus = polarity_rank(sparse.csc_array(weights), seeds, np.zeros_like(seeds))
    rank = restart = seeds * len(seeds) / seeds.sum()
    for _ in range(200):
        rank = 0.15 * restart + 0.85 * (rank / np.maximum(weights.sum(axis=1), 1)) @ weights
    np.testing.assert_allclose(plus, rank, rtol=1e-8)
    assert not minus.any()


def test_a_dangling_node_keeps_what_it_gets():
    plus, minus = polarity_rank(sparse.csr_array([[0, -1], [0, 0]]), [1, 0], [0, 0])
    np.testing.assert_allclose([plus, minus], [[0.3, 0], [0, 0.255]], atol=1e-15)


def test_edges_that_sum_to_zero_carry_nothing():
    weights = sparse.coo_array(([2, -2], ([0, 0], [1, 1])), shape=(2, 2))
    plus, minus = polarity_rank(weights, [1, 0], [0, 0])
    assert plus[1] == minus[1] == 0


def test_the_far_end_of_a_long_chain_has_the_right_sign_and_size():
    size = 600
    chain = sparse.diags_array([-1.0] * (size - 1), offsets=1)
    seeds = np.eye(size)[0]
    plus, minus = polarity_rank(chain, seeds, np.zeros(size))
    np.testing.assert_allclose(plus + minus, 0.15 * size * 0.85 ** np.arange(size), rtol=1e-8)
    plus, minus = polarity_rank(chain + chain.T, seeds, np.zeros(size))
    np.testing.assert_allclose((plus - minus) / (plus + minus), (-1) ** np.arange(size))


@pytest.mark.parametrize(
    ("positive", "damping", "message"),
    [
        ([-1, 0], 0.85, "magnitude"),
        ([1], 0.85, "must be"),
        ([np.nan, 0], 0.85, "finite"),
        ([1, 0], 1, "damping"),
    ],
)
def test_bad_arguments(positive, damping, message):
    with pytest.raises(FeatlexError, match=message):
        polarity_rank(sparse.eye_array(2), positive, [0, 0], damping)
