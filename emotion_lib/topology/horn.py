"""Horn's parallel analysis (Horn 1965)."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from emotion_lib.errors import InputError

Variant = Literal["percentile", "mean", "permutation"]


@dataclass(frozen=True)
class ParallelAnalysis:
    """The components kept, each one's share of variance, and the share that it had to beat."""

    n_components: int
    observed: np.ndarray
    threshold: np.ndarray


def _shares(gram: np.ndarray, rank: int) -> np.ndarray:
    eigenvalues = np.linalg.eigvalsh(gram)[..., ::-1][..., :rank]
    return eigenvalues / eigenvalues.sum(axis=-1, keepdims=True)


def _gram(centred: np.ndarray) -> np.ndarray:
    return centred @ centred.T if len(centred) <= centred.shape[1] else centred.T @ centred


def _normal_null(rank: int, freedom: int, n_draws: int, rng: np.random.Generator) -> np.ndarray:
    """Shares of a Wishart matrix, from its bidiagonal form (Dumitriu and Edelman 2002).

    The law is that of a PCA of normal noise, for 2 × rank random numbers a draw.
    """
    index = np.arange(rank)
    shares: list[np.ndarray] = []
    at_once = max(1, 2**22 // rank**2)
    for start in range(0, n_draws, at_once):
        size = min(at_once, n_draws - start)
        diagonal = rng.chisquare(freedom - index, (size, rank))
        below = rng.chisquare(rank - index[1:], (size, rank - 1))
        gram = np.zeros((size, rank, rank))
        gram[:, index, index] = diagonal
        gram[:, index[1:], index[1:]] += below
        gram[:, index[1:], index[:-1]] = np.sqrt(diagonal[:, :-1] * below)
        shares.append(_shares(gram, rank))
    return np.concatenate(shares)


def parallel_analysis(
    matrix: ArrayLike, n_draws: int = 1000, seed: int = 0, variant: Variant = "percentile"
) -> ParallelAnalysis:
    """Count the leading components whose share of variance beats that of noise.

    Rows are observations. "percentile" compares with the 95th percentile of standard-normal
    matrices of the same shape (Glorfeld 1995); "mean" with their mean, as the authors' code
    does; "permutation" with the 95th percentile of the matrix shuffled within each column
    (Buja and Eyuboglu 1992). Shares make the count independent of the matrix's scale.
    """
    if variant not in ("percentile", "mean", "permutation") or n_draws < 1:
        raise InputError("variant is percentile, mean or permutation, and n_draws is 1 or more.")
    values = np.asarray(matrix, dtype=float)
    if values.ndim != 2 or len(values) < 3 or not np.isfinite(values).all():
        raise InputError("Parallel analysis needs a matrix of finite numbers with 3 or more rows.")
    if not np.ptp(values, axis=0).any():
        raise InputError("The matrix has no variance.")
    centred = values - values.mean(axis=0)
    centred /= np.abs(centred).max()
    rank, freedom = sorted((len(centred) - 1, centred.shape[1]))
    rng = np.random.default_rng(seed)
    if variant == "permutation":
        null = np.array(
            [_shares(_gram(rng.permuted(centred, axis=0)), rank) for _ in range(n_draws)]
        )
    else:
        null = _normal_null(rank, freedom, n_draws, rng)
    threshold = null.mean(axis=0) if variant == "mean" else np.percentile(null, 95, axis=0)
    observed = _shares(_gram(centred), rank)
    return ParallelAnalysis(int(np.cumprod(observed > threshold).sum()), observed, threshold)
