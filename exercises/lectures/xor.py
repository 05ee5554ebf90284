"""The data of lecture 12, and where it cuts them."""

import numpy as np

from exercises.lectures.forests import Data
from exercises.lectures.record import generator

MIN_LEAF = 5
LEVELS = np.linspace(0.1, 0.9, 17)


def _draw_xor(rng: np.random.Generator, n: int) -> Data:
    X = rng.standard_normal((n, 2))
    return X, ((X[:, 0] > 0) != (X[:, 1] > 0)).astype(int)


def xor() -> Data:
    """300 rows without noise."""
    return _draw_xor(generator("xor"), 300)


def draw_noisy_xor(rng: np.random.Generator, n: int) -> Data:
    """15% of the labels flipped. `vote-wobble` draws 120 rows from each of the seeds 0 to 39."""
    X, y = _draw_xor(rng, n)
    return X, y ^ (rng.random(n) < 0.15)


def noisy_xor_test() -> Data:
    return draw_noisy_xor(generator("noisy-xor-test"), 3000)


def lecture_cut(X: np.ndarray, y: np.ndarray) -> tuple[int, float] | None:
    """Of the lecture's 17 quantiles a column, the one that best sets the 1s apart from the 0s."""
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    n = len(y)
    if n < 2 * MIN_LEAF:
        return None
    thresholds = np.quantile(X, LEVELS, axis=0).T
    # By column, level and row.
    is_below = X.T[:, None, :] <= thresholds[:, :, None]
    below = is_below.sum(axis=2)
    # How far the count of 1s below a threshold is from a fair share, times n to keep it whole.
    excess = n * (is_below @ y) - below * y.sum()
    contrast = excess**2 / np.maximum(below * (n - below), 1)
    contrast[np.minimum(below, n - below) < MIN_LEAF] = 0
    if not contrast.any():
        return None
    column, level = np.unravel_index(contrast.argmax(), contrast.shape)
    return int(column), float(thresholds[column, level])
