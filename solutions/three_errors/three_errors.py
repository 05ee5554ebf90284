from collections.abc import Callable

import numpy as np


def three_errors(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    held_out: np.ndarray,
    X_new: np.ndarray,
    y_new: np.ndarray,
) -> tuple[float, float, float]:
    kept = np.setdiff1d(np.arange(len(y)), held_out)
    whole, partial = fit(X, y), fit(X[kept], y[kept])
    return (
        _error(whole(X), y),
        _error(partial(X[held_out]), y[held_out]),
        _error(whole(X_new), y_new),
    )


def _error(predictions: np.ndarray, y: np.ndarray) -> float:
    return float(np.mean((y - predictions) ** 2))
