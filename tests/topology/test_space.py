import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError

from emotion_lib import EmotionSpace, InputError
from emotion_lib.data import simulated
from emotion_lib.topology.readout import extend, text_scores


@pytest.fixture(scope="module")
def space(pairs):
    return EmotionSpace(vector_size=24, epochs=10).fit(pairs.text, pairs.label)


def test_unseen_texts_get_their_planted_valence_in_a_language_without_vectors(space):
    rated = simulated.rated_sentences()
    assert not space.extended_
    assert space.transform(rated.text).PC1.corr(rated.valence) > 0.8


def test_a_clone_is_unfitted_and_refits_to_the_same_map(space, pairs):
    with pytest.raises(NotFittedError):
        clone(space).transform(["a"])
    pd.testing.assert_frame_equal(
        clone(space).fit(pairs.text, pairs.label).coordinates_, space.coordinates_
    )


def test_unknown_words_and_empty_input(space):
    assert space.transform(["", "qqq"]).eq(0).all(axis=None)
    assert space.transform([]).shape == (0, 4)
    assert space.score_words(["Babax", "qqq"]).PC1.isna().tolist() == [False, True]


@pytest.mark.parametrize("texts", ["one string", [None], pd.DataFrame({"a": ["x"], "b": ["y"]})])
def test_what_is_not_a_list_of_texts_is_refused(space, texts):
    with pytest.raises(InputError, match="strings"):
        space.transform(texts)


def test_text_scores_by_hand():
    words = pd.DataFrame({"PC1": [1.0, 4.0]}, ["a", "b"])
    scores, n_known = text_scores([["a", "a", "b", "x"], [], ["b"]], words)
    assert (scores[:, 0].tolist(), n_known.tolist()) == ([2, 0, 4], [3, 0, 1])


def test_scores_are_carried_to_unseen_words():
    planted = simulated.planted_words()[["valence"]]
    seen, unseen = planted.iloc[:300], planted.index[300:]
    extended = extend(seen, pd.Series(5, seen.index), simulated.vectors())
    assert np.corrcoef(extended.valence[unseen], planted.valence[unseen])[0, 1] > 0.9
