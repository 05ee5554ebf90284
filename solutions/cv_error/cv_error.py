from collections.abc import Callable

import numpy as np


def cv_error(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    folds: list[np.ndarray],
) -> float:
    errors = []
    for i, test in enumerate(folds):
        train = np.concatenate(folds[:i] + folds[i + 1 :])
        predict = fit(X[train], y[train])
        errors.append(np.mean((y[test] - predict(X[test])) ** 2))
    return float(np.mean(errors))
