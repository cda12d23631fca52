import numpy as np
import pytest
from gensim.models import Doc2Vec
from sklearn.decomposition import PCA
from sklearn.metrics.pairwise import cosine_similarity

from emotion_lib import parallel_analysis
from emotion_lib.data.simulated import planted_labels, planted_words
from emotion_lib.topology.components import procrustes
from emotion_lib.topology.doc2vec import Settings, infer, tag_documents, train
from emotion_lib.topology.documents import centroid_ranks
from emotion_lib.topology.fits import fit_many
from emotion_lib.trainer import Trainer


@pytest.mark.parametrize("window", [1, 4, 5])
def test_training_equals_gensims_own_to_the_last_bit(labelled, window):
    settings = Settings(window, 2, 12, 2, seed=3)
    tagged = tag_documents(labelled.documents, labelled.label_ids, settings)
    theirs = Doc2Vec(
        tagged, window=window, min_count=2, vector_size=12, epochs=2, seed=3, workers=1
    )
    ours = train(labelled.documents, labelled.label_ids, settings)
    np.testing.assert_array_equal(ours.dv.vectors, theirs.dv.vectors)
    np.testing.assert_array_equal(ours.syn1neg, theirs.syn1neg)


@pytest.mark.parametrize("concatenate", [False, True])
def test_no_word_of_a_long_text_is_lost(concatenate):
    documents = [["a"] * 25_000, ["b"], ["c"]]
    tagged = tag_documents(documents, np.array([0, 0, 1]), Settings(5, 1, 8, 1, 0, concatenate))
    assert max(len(piece.words) for piece in tagged) == 10_000
    assert sum(len(piece.words) for piece in tagged if 0 in piece.tags) == 25_001


def test_inference_leaves_the_model_alone(labelled):
    model = train(labelled.documents, labelled.label_ids, Settings(3, 2, 12, 3))
    before = model.syn1neg.copy()
    assert np.abs(infer(model, labelled.documents[:50])).sum() > 0
    np.testing.assert_array_equal(model.syn1neg, before)


def test_the_planted_dimensions_are_recovered(labelled):
    [fit] = fit_many([(labelled, Settings(5, 2, 30, 20))], Trainer())
    assert fit.coordinates.PC1.corr(planted_labels().valence) > 0.9
    assert procrustes(fit.coordinates.iloc[:, :4], planted_labels()) > 0.9
    assert fit.word_scores("output").PC1.corr(planted_words().valence) > 0.7
    assert 2 <= parallel_analysis(fit.label_vectors).n_components <= 4
    pca = PCA(4).fit(fit.label_vectors)
    np.testing.assert_allclose(fit.variance_shares[:4], pca.explained_variance_ratio_, atol=1e-5)


def test_centroid_ranks_equal_a_plain_loop():
    vectors, ids = np.random.default_rng(0).normal(size=(30, 5)), np.arange(30) % 4
    expected = []
    for row, vector in enumerate(vectors):
        centroids = [vectors[(ids == k) & (np.arange(30) != row)].mean(axis=0) for k in range(4)]
        similarity = cosine_similarity([vector], centroids)[0]
        expected.append((similarity >= similarity[ids[row]]).sum())
    assert centroid_ranks(vectors, ids).tolist() == expected
