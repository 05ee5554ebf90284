from collections.abc import Callable

import numpy as np


def selection_regret(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    lams: list[float] | np.ndarray,
    fold_errors: np.ndarray,
    X_new: np.ndarray,
    y_new: np.ndarray,
) -> tuple[float, float, float]:
    true_errors = [np.mean((y_new - fit(X, y, lam)(X_new)) ** 2) for lam in lams]
    picked, best = np.argmin(fold_errors.mean(axis=1)), np.argmin(true_errors)
    return float(lams[picked]), float(lams[best]), float(true_errors[picked] - true_errors[best])
