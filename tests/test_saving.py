import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch

import emotion_lib as el

SAVED = Path(__file__).parent / "saved"


def test_a_space_comes_back_whole(pairs, tmp_path):
    texts = pairs.text + np.where(pairs.index % 100, "", " new york")
    space = el.EmotionSpace(vector_size=8, epochs=1, stop_words=["babax"], vectors=None)
    el.save_model(space.fit(texts, pd.factorize(pairs.label)[0]), tmp_path / "space")
    loaded = el.load_model(tmp_path / "space")
    assert vars(loaded).keys() == vars(space).keys()
    assert (loaded.get_params(), loaded.cleaner_) == (space.get_params(), space.cleaner_)
    pd.testing.assert_frame_equal(loaded.coordinates_, space.coordinates_)
    pd.testing.assert_frame_equal(loaded.transform(texts), space.transform(texts))


def test_a_valence_model_comes_back_whole(tmp_path):
    model, words = el.ValenceModel(3, 5).double(), torch.randn(1, 9, 3).double()
    el.save_model(model, tmp_path / "model")
    assert torch.equal(el.load_model(tmp_path / "model")(words), model(words))


def test_files_of_format_1_still_open():
    expected = json.loads((SAVED / "format1.json").read_text())
    space, model = (el.load_model(SAVED / f"format1_{name}.npz") for name in ("space", "valence"))
    np.testing.assert_allclose(space.transform(expected["texts"]), expected["scores"], atol=1e-6)
    np.testing.assert_allclose(model(torch.ones(1, 3, 2)).detach(), expected["ratings"], atol=1e-6)


def test_cut_off_pickled_and_newer_files_are_refused(tmp_path):
    (tmp_path / "cut.npz").write_bytes((SAVED / "format1_space.npz").read_bytes()[:500])
    np.savez(tmp_path / "pickled.npz", header=np.array([{}], object))
    np.savez(tmp_path / "newer.npz", header=np.frombuffer(b'{"version": 2, "model": ""}', np.uint8))
    for name, message in [("cut", "not a whole"), ("pickled", "not a whole"), ("newer", "newer")]:
        with pytest.raises(el.InputError, match=message):
            el.load_model(tmp_path / f"{name}.npz")
