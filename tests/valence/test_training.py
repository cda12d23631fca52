import numpy as np
import pytest
import torch

from emotion_lib import concordance, dimension_scores
from emotion_lib.data import simulated
from emotion_lib.valence.sequences import embed
from emotion_lib.valence.training import Training, batch_loss, fit_valence, from_weights, predict
from emotion_lib.valence.weights import effects_by_dimension


@pytest.fixture(scope="module")
def splits():
    stories = simulated.stories()
    return [
        embed([story for story in stories if story.split == split], simulated.vectors())
        for split in ("train", "valid")
    ]


@pytest.mark.parametrize("loss", ["ccc", "mse"])
def test_planted_dimensions_are_recovered_by_the_best_epoch(splits, loss):
    fit = fit_valence(*splits, Training(loss))
    model, valid = from_weights(fit), splits[1]
    assert sorted(np.argsort(dimension_scores(model))[-2:]) == simulated.VALENCE_COLUMNS
    # One story at a time, so no padding; training scored padded batches.
    alone = np.mean(list(map(concordance, valid.ratings, predict(model, valid))))
    assert alone == pytest.approx(fit["history"][:, 1].max(), abs=1e-5)
    assert alone > 0.8


def test_training_is_seeded_and_leaves_torchs_own_seed_alone(splits):
    state = torch.get_rng_state()
    first, again, other = (fit_valence(*splits, Training(seed=s, max_epochs=2)) for s in (0, 0, 1))
    np.testing.assert_array_equal(first["w_v"], again["w_v"])
    assert not np.array_equal(first["w_v"], other["w_v"])
    assert torch.equal(state, torch.get_rng_state())


def test_a_wild_learning_rate_stays_stable_and_stops_early(splits):
    fit = fit_valence(*splits, Training(learning_rate=3, patience=2))
    assert np.isfinite(fit["history"]).all()
    assert np.linalg.norm(fit["w_h"], 2) < 1
    assert len(fit["history"]) == fit["history"][:, 1].argmax() + 3


@pytest.mark.parametrize("loss", ["ccc", "mse"])
def test_padding_gets_no_gradient(loss):
    predicted = torch.randn(2, 6, requires_grad=True)
    batch_loss(predicted, [torch.randn(6), torch.randn(3)], loss).backward()
    assert (predicted.grad != 0).tolist() == [[True] * 6, [True] * 3 + [False] * 3]


def test_effects_add_up_to_the_prediction_with_other_dimensions_held(splits):
    model, valid = from_weights(fit_valence(*splits, Training(max_epochs=2))), splits[1]
    usual, kept = valid.table.mean(axis=0), [3, 7]
    baseline, effects = effects_by_dimension(model, valid, usual)
    held = np.tile(usual, (len(valid.table), 1))
    held[:, kept] = valid.table[:, kept]
    expected = predict(model, type(valid)(held, valid.steps, valid.ratings))
    np.testing.assert_allclose(baseline[0] + effects[0][kept].sum(axis=0), expected[0], atol=1e-5)
