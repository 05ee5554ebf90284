from collections.abc import Callable

import numpy as np


def nested_cv(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    lams: list[float] | np.ndarray,
    outer_folds: list[np.ndarray],
    inner_folds: list[list[np.ndarray]],
) -> tuple[float, list[float]]:
    def fold_error(folds: list[np.ndarray], i: int, lam: float) -> float:
        train, test = np.concatenate(folds[:i] + folds[i + 1 :]), folds[i]
        residuals = y[test] - fit(X[train], y[train], lam)(X[test])
        return float(residuals @ residuals) / len(test)

    def pick(folds: list[np.ndarray]) -> float:
        # The least sum is the least mean, and min keeps the first of equals.
        return min(lams, key=lambda lam: sum(fold_error(folds, i, lam) for i in range(len(folds))))

    picks = [float(pick(folds)) for folds in inner_folds]
    errors = [fold_error(outer_folds, i, lam) for i, lam in enumerate(picks)]
    return float(np.mean(errors)), picks
