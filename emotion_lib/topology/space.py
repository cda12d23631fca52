"""The method of Plisiecki and Sobieszek (2024) as a scikit-learn estimator."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from emotion_lib.cache import Cache
from emotion_lib.data.vectors import as_frame, vector_frame
from emotion_lib.errors import InputError
from emotion_lib.topology import readout
from emotion_lib.topology.cleaning import Cleaner, StopWords
from emotion_lib.topology.doc2vec import MAX_COMPONENTS, Settings
from emotion_lib.topology.fits import Labelled, fit_many
from emotion_lib.topology.grid import scaled_epochs, scaled_min_counts
from emotion_lib.trainer import Trainer


class EmotionSpace(TransformerMixin, BaseEstimator):
    """Learn a vector per label by Doc2Vec, and place labels, words and texts on their components.

    `min_count` and `epochs` default to the paper's, scaled to the corpus. `vectors` carries the
    scores to unseen words: "glove" for the packaged subset, what `read_vectors` takes or
    returns, or None. Vectors that don't cover the corpus's language are not used, and
    `extended_` is then False.

    After `fit`: `coordinates_` (label × component), `explained_variance_ratio_`,
    `label_vectors_` and `word_scores_`.
    """

    def __init__(
        self,
        window: int = 5,
        min_count: int | None = None,
        vector_size: int = 100,
        epochs: int | None = None,
        seed: int = 0,
        n_components: int = 4,
        stop_words: StopWords = "english",
        vectors: Any = "glove",
    ) -> None:
        self.window = window
        self.min_count = min_count
        self.vector_size = vector_size
        self.epochs = epochs
        self.seed = seed
        self.n_components = n_components
        self.stop_words = stop_words
        self.vectors = vectors

    def fit(self, X: Iterable[str], y: Iterable[Any]) -> "EmotionSpace":
        """Fit to texts and their labels, one label a row."""
        if not 1 <= self.n_components <= MAX_COMPONENTS:
            raise InputError(f"n_components must be from 1 to {MAX_COMPONENTS}.")
        cleaner = Cleaner(self.stop_words)
        data = Labelled(cleaner.fit_transform(X), y)
        worded = set(data.labels[[bool(words) for words in data.documents]])
        if empty := [str(label) for label in data.names if label not in worded]:
            raise InputError(f"No text of these labels has a word after cleaning: {empty}.")
        n_rows = len(data.labels)
        settings = Settings(
            self.window,
            scaled_min_counts(n_rows)[0] if self.min_count is None else self.min_count,
            self.vector_size,
            scaled_epochs(n_rows) if self.epochs is None else self.epochs,
            self.seed,
        )
        [fit] = fit_many([(data, settings)], Trainer(cache=Cache()))
        scores = readout.word_scores(fit, self._vector_table())
        self.cleaner_ = cleaner
        self.label_vectors_ = fit.label_vectors
        self.coordinates_ = fit.coordinates.iloc[:, : self.n_components]
        self.explained_variance_ratio_ = fit.variance_shares.to_numpy()[: self.n_components]
        self.word_scores_ = scores.iloc[:, : self.n_components]
        self.extended_ = not scores.equals(readout.own_word_scores(fit))
        return self

    def _vector_table(self) -> pd.DataFrame | None:
        if self.vectors is None or isinstance(self.vectors, pd.DataFrame):
            return self.vectors
        if isinstance(self.vectors, str | Path):
            return vector_frame(None if self.vectors == "glove" else str(self.vectors))
        return as_frame(self.vectors.index_to_key, self.vectors.vectors)

    def transform(self, X: Iterable[str]) -> pd.DataFrame:
        """Text × component: the mean of the text's word scores, or zero if it has no known word."""
        check_is_fitted(self)
        scores, _ = readout.text_scores(self.cleaner_.transform(X), self.word_scores_)
        index = X.index if isinstance(X, pd.Series) else None
        return pd.DataFrame(scores, index, self.word_scores_.columns)

    def score_words(self, words: Iterable[str]) -> pd.DataFrame:
        """Word × component, with NaN for a word that neither the corpus nor the vectors have."""
        check_is_fitted(self)
        words = [words] if isinstance(words, str) else list(words)
        return self.word_scores_.reindex([word.strip().lower() for word in words]).set_axis(words)

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        check_is_fitted(self)
        return np.asarray(self.coordinates_.columns, dtype=object)
