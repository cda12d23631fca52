"""The search over window, minimum count and vector size (§2.4.2)."""

import inspect
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from scipy.spatial.distance import pdist, squareform

from emotion_lib.cache import fingerprint, keys_for
from emotion_lib.topology.cleaning import Cleaner, StopWords
from emotion_lib.topology.doc2vec import Settings, fit_labels
from emotion_lib.topology.fits import Labelled, fit_many
from emotion_lib.trainer import Trainer

PAPER_ROWS = 211_225
PAPER_EPOCHS = 5
PAPER_WINDOWS = (5, 10, 20)
PAPER_MIN_COUNTS = (10, 40, 60)
PAPER_SIZES = tuple(range(100, 1000, 100))
MAX_SCALED_EPOCHS = 200
AXES = ["window", "min_count", "vector_size"]
SCORES = ["squared_l2", "l1", "spread"]


def scaled_epochs(n_rows: int) -> int:
    """As many passes as show the model the number of rows that the paper's saw."""
    return int(np.clip(PAPER_EPOCHS * PAPER_ROWS // n_rows, PAPER_EPOCHS, MAX_SCALED_EPOCHS))


def scaled_min_counts(n_rows: int) -> list[int]:
    """The paper's minimum counts, scaled down for a smaller corpus, and never below 2."""
    ratio = min(1, n_rows / PAPER_ROWS)
    return sorted({max(2, round(count * ratio)) for count in PAPER_MIN_COUNTS})


def distance_scores(label_vectors: np.ndarray) -> dict[str, float]:
    """Squared L2 and L1 summed over ordered pairs, and the spread that chose the halves' models.

    The spread is the SD of each label's summed squared distance, min–max scaled.
    """
    sums = squareform(pdist(label_vectors, "sqeuclidean")).sum(axis=1)
    return {
        "squared_l2": float(sums.sum()),
        "l1": float(2 * pdist(label_vectors, "cityblock").sum()),
        "spread": float(sums.std() / np.ptp(sums)),
    }


def grid_cells(
    windows: Sequence[int], min_counts: Sequence[int], sizes: Sequence[int], **shared: Any
) -> list[Settings]:
    return [Settings(*cell, **shared) for cell in product(windows, min_counts, sizes)]


def score_cells(
    data: Labelled,
    cells: Sequence[Settings],
    trainer: Trainer,
    known: Mapping[str, Mapping[str, float]] | None = None,
) -> pd.DataFrame:
    """One row of scores per cell, with its key. A cell whose key is `known` is not trained."""
    fit_keys = keys_for(fit_labels, [data.task(cell) for cell in cells])
    keys = [fingerprint([key, inspect.getsource(distance_scores)]) for key in fit_keys]
    scores = dict(known or {})
    missing = {key: cell for key, cell in zip(keys, cells, strict=True) if key not in scores}
    # The slowest first, so that no process is left with a long fit at the end.
    missing = dict(sorted(missing.items(), key=lambda item: -item[1].vector_size))
    fits = fit_many([(data, cell) for cell in missing.values()], trainer, "grid")
    for key, fit in zip(missing, fits, strict=True):
        scores[key] = distance_scores(fit.label_vectors.to_numpy())
    rows = [
        {**vars(cell), **scores[key], "key": key} for key, cell in zip(keys, cells, strict=True)
    ]
    return pd.DataFrame(rows)[[*AXES, *SCORES, "key"]]


def search_grid(
    texts: Iterable[str],
    labels: Iterable[Any],
    windows: Sequence[int] = PAPER_WINDOWS,
    min_counts: Sequence[int] | None = None,
    vector_sizes: Sequence[int] = PAPER_SIZES,
    epochs: int | None = None,
    *,
    seed: int = 0,
    stop_words: StopWords = "english",
    jobs: int | None = None,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """Train one Doc2Vec model per combination, and score how far apart its label vectors lie.

    Returns a row per combination with `squared_l2`, which the authors' code minimises, and `l1`,
    which their text names. Minimum counts and epochs default to the paper's, scaled to the
    corpus. Fits are cached, so a search that was stopped resumes.
    """
    data = Labelled(Cleaner(stop_words).fit_transform(texts), labels)
    n_rows = len(data.labels)
    cells = grid_cells(
        windows,
        scaled_min_counts(n_rows) if min_counts is None else min_counts,
        vector_sizes,
        epochs=scaled_epochs(n_rows) if epochs is None else epochs,
        seed=seed,
    )
    return score_cells(data, cells, Trainer(jobs, scheduler)).drop(columns="key")
