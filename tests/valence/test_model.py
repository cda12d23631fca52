import copy

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from emotion_lib import ValenceModel, concordance, dimension_scores
from emotion_lib.valence.weights import impulse_response


def plain_loop(model, words):
    """Eqs. 2–5 as printed, concatenation and all."""
    state, rating, ratings = words.new_zeros(len(words), len(model.w_h)), 0, []
    both = torch.cat([model.w_h, model.w_v], dim=1)
    for word in words.unbind(1):
        state = torch.cat([state, word], dim=1) @ both.T + model.b_h
        rating = model.sigma * rating + (1 - model.sigma) * (state @ model.w_o + model.b_o)
        ratings.append(rating)
    return torch.stack(ratings, dim=1)


def assert_equals_loop(width, hidden, steps, radius, sigma, batch=2):
    torch.manual_seed(0)
    model = ValenceModel(width, hidden)
    with torch.no_grad():
        model.w_h.copy_(radius * torch.linalg.qr(torch.randn(hidden, hidden)).Q)
        model.sigma.fill_(sigma)
    exact = copy.deepcopy(model).double()
    words, target = torch.randn(batch, steps, width), torch.randn(batch, steps)
    ours, theirs = model(words), plain_loop(exact, words.double())
    np.testing.assert_allclose(ours.detach(), theirs.detach(), atol=1e-4)
    for output in (ours, theirs):
        ((output - target) ** 2).mean().backward()
    for found, expected in zip(model.parameters(), exact.parameters(), strict=True):
        scale = max(1, expected.grad.abs().max().item())
        np.testing.assert_allclose(found.grad, expected.grad, atol=1e-4 * scale)


def test_a_long_story_with_a_slow_state_equals_the_loop():
    assert_equals_loop(300, 300, 10_000, 0.999, 0.99, batch=1)


@given(st.integers(1, 300), st.sampled_from([0, 0.3, 0.9, 1]), st.sampled_from([0, 0.5, 0.999]))
def test_outputs_and_gradients_equal_the_loop(steps, radius, sigma):
    assert_equals_loop(4, 6, steps, radius, sigma)


def test_the_three_readings_by_hand():
    model = ValenceModel(2)
    with torch.no_grad():
        model.w_v.copy_(torch.tensor([[1, 2], [3, -5]]))
        model.w_o.copy_(torch.tensor([2, 1]))
        model.w_h.copy_(torch.tensor([[0, 0.5], [0, 0]]))
    assert dimension_scores(model).tolist() == [5, 1]
    assert dimension_scores(model, "printed").tolist() == [6, 2]
    assert dimension_scores(model, "total").tolist() == [8, 6]
    assert impulse_response(model, np.array([1, 0]), 100).sum() == pytest.approx(8, rel=1e-4)


@given(st.integers(0, 1000))
def test_concordance_is_pearsons_r_times_lins_correction(seed):
    x, y = np.random.default_rng(seed).normal([[0], [1]], [[1], [2]], (2, 20))
    bias = 2 / (
        x.std() / y.std() + y.std() / x.std() + (x.mean() - y.mean()) ** 2 / x.std() / y.std()
    )
    assert concordance(x, y) == pytest.approx(stats.pearsonr(x, y).statistic * bias)


def test_concordance_at_its_edges():
    assert concordance([1, 2, 3], [2, 3, 4]) == pytest.approx(4 / 7)
    assert concordance([1, 1], [1, 1]) == concordance([1, 2], [0, 0]) == 0
    with pytest.raises(ValueError, match="one length"):
        concordance([1, 2, 3], [[1], [2], [3]])
