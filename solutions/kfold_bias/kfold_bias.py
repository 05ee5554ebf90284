from collections.abc import Callable

import numpy as np

Fit = Callable[..., Callable[..., np.ndarray]]


def kfold_bias(
    fit: Fit,
    datasets: list[tuple[np.ndarray, np.ndarray]],
    ks: list[int],
    X_new: np.ndarray,
    y_new: np.ndarray,
) -> tuple[np.ndarray, float]:
    true_error = np.mean([_error(fit(X, y)(X_new), y_new) for X, y in datasets])
    cv_values = np.array([[_cv_value(fit, X, y, k) for k in ks] for X, y in datasets])
    return cv_values.mean(axis=0) - true_error, float(true_error)


def _cv_value(fit: Fit, X: np.ndarray, y: np.ndarray, k: int) -> float:
    total = 0.0
    for test in np.array_split(np.arange(len(y)), k):
        train = np.ones(len(y), dtype=bool)
        train[test] = False
        total += _error(fit(X[train], y[train])(X[test]), y[test])
    return total / k


def _error(predictions: np.ndarray, y: np.ndarray) -> float:
    residuals = y - predictions
    return float(residuals @ residuals) / len(y)
