from collections.abc import Callable

import numpy as np


def cv_curve(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    lams: list[float] | np.ndarray,
    split: Callable[[int], list[np.ndarray]],
) -> np.ndarray:
    folds = split(len(y))  # Once, so that every candidate sits the same exam.
    errors = np.empty((len(lams), len(folds)))
    for j, test in enumerate(folds):
        train = np.concatenate(folds[:j] + folds[j + 1 :])
        for i, lam in enumerate(lams):
            predict = fit(X[train], y[train], lam)
            errors[i, j] = np.mean((y[test] - predict(X[test])) ** 2)
    return errors
