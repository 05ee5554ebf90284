from collections.abc import Callable

import numpy as np


def bagged_predict(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    samples: np.ndarray,
    X_new: np.ndarray,
) -> np.ndarray:
    trees = [fit(X[rows], y[rows]) for rows in samples]
    forest: np.ndarray = np.mean([predict(X_new) for predict in trees], axis=0)
    return forest
