"""Learners to pass as `fit`. Each returns `predict`, and ignores the order of its training rows."""

from collections.abc import Callable

import numpy as np

Predict = Callable[[np.ndarray], np.ndarray]


def _training_set(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    if X.ndim != 2 or y.shape != X.shape[:1] or not len(y):
        raise ValueError(f"fit: X{X.shape}, y{y.shape}")
    return X, y


def _rows(X: np.ndarray, columns: int) -> np.ndarray:
    X = np.asarray(X, dtype=float)
    if X.shape[1:] != (columns,):
        if len(X):
            raise ValueError(f"predict: X{X.shape}, p={columns}")
        return np.zeros((0, columns))
    return X


def fit_mean(X: np.ndarray, y: np.ndarray) -> Predict:
    """Predicts the mean of the training labels, which is easy to follow by hand."""
    return fit_shrunk_mean(X, y, 0.0)


def fit_shrunk_mean(X: np.ndarray, y: np.ndarray, lam: float) -> Predict:
    """Predicts `mean(y) / (1 + lam)`: ridge on a single column of ones."""
    X, y = _training_set(X, y)
    value, columns = y.sum() / len(y) / (1 + lam), X.shape[1]
    return lambda X_new: np.full(len(_rows(X_new, columns)), value)


def fit_ridge(X: np.ndarray, y: np.ndarray, lam: float) -> Predict:
    """The ridge of lecture 212: (XᵀX/n + λI) w = Xᵀy/n, with no intercept."""
    X, y = _training_set(X, y)
    gram = X.T @ X
    gram.flat[:: len(gram) + 1] += len(y) * lam
    weights = np.linalg.solve(gram, X.T @ y)
    return lambda X_new: _rows(X_new, len(weights)) @ weights


def fit_linear(X: np.ndarray, y: np.ndarray) -> Predict:
    """Ridge with λ = 0.5, so that it is defined on any number of rows."""
    return fit_ridge(X, y, 0.5)
