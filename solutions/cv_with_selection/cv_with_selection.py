from collections.abc import Callable

import numpy as np


def cv_with_selection(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    folds: list[np.ndarray],
    m: int,
) -> float:
    errors = []
    for i, test in enumerate(folds):
        train = np.concatenate(folds[:i] + folds[i + 1 :])
        scores = np.abs(X[train].T @ (y[train] - y[train].mean()))
        kept = X[:, np.argsort(scores)[-m:]]
        predict = fit(kept[train], y[train])
        errors.append(np.mean((y[test] - predict(kept[test])) ** 2))
    return float(np.mean(errors))
