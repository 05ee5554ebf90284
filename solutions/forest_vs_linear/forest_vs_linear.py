from collections.abc import Callable

import numpy as np


def forest_vs_linear(
    fit_forest: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
) -> np.ndarray:
    def with_intercept(rows: np.ndarray) -> np.ndarray:
        return np.column_stack([np.ones(len(rows)), rows])

    is_inside = ((X.min(axis=0) <= X_test) & (X_test <= X.max(axis=0))).all(axis=1)

    def errors(predictions: np.ndarray) -> list[float]:
        squares = (y_test - predictions) ** 2
        return [squares[side].mean() if side.any() else np.nan for side in (is_inside, ~is_inside)]

    forest = fit_forest(X, y)(X_test)
    linear = with_intercept(X_test) @ np.linalg.lstsq(with_intercept(X), y)[0]
    return np.array([errors(forest), errors(linear)])
