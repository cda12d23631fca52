"""Splits, resamples and shuffles that keep a group's rows together."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike


def _codes(groups: ArrayLike) -> np.ndarray:
    return pd.factorize(pd.Series(groups))[0]


def folds(groups: ArrayLike, n_folds: int, seed: int) -> np.ndarray:
    """Each row's fold, dealt by group."""
    codes = _codes(groups)
    return (np.random.default_rng(seed).permutation(codes.max() + 1) % n_folds)[codes]


def resample(groups: ArrayLike, seed: int) -> np.ndarray:
    """Row numbers of a bootstrap sample of whole groups."""
    codes = _codes(groups)
    n_groups = codes.max() + 1
    drawn = np.random.default_rng(seed).integers(n_groups, size=n_groups)
    return np.repeat(np.arange(len(codes)), np.bincount(drawn, minlength=n_groups)[codes])


def shuffle(labels: ArrayLike, groups: ArrayLike, seed: int) -> np.ndarray:
    """Labels cut loose from their texts. A group's labels move as a block, and stay clustered."""
    codes, rng = _codes(groups), np.random.default_rng(seed)
    moved = np.lexsort((rng.random(len(codes)), rng.permutation(codes.max() + 1)[codes]))
    shuffled = np.asarray(labels).copy()
    shuffled[np.argsort(codes, kind="stable")] = shuffled[moved]
    return shuffled


def subsample(labels: ArrayLike, most: int, seed: int) -> np.ndarray:
    """Row numbers of a random sample with at most so many rows of each label."""
    shuffled = pd.Series(np.asarray(labels)).sample(frac=1, random_state=seed)
    return np.sort(shuffled.groupby(shuffled).head(most).index)
