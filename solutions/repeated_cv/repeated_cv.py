from collections.abc import Callable

import numpy as np


def repeated_cv(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    splits: list[list[np.ndarray]],
) -> tuple[float, float, float]:
    def fold_error(test: np.ndarray) -> float:
        train = np.ones(len(y), dtype=bool)
        train[test] = False
        residuals = y[test] - fit(X[train], y[train])(X[test])
        return float(residuals @ residuals) / len(test)

    values = np.array([sum(map(fold_error, folds)) / len(folds) for folds in splits])
    return float(values.mean()), float(values.std()), float(np.ptp(values))
