from collections.abc import Callable

import numpy as np


def bootstrap_interval(
    select: Callable[..., float],
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    samples: np.ndarray,
    X_new: np.ndarray,
    level: float,
) -> tuple[np.ndarray, np.ndarray]:
    first_pick = select(X, y)
    predictions = [
        [fit(X_b, y_b, lam)(X_new) for lam in (select(X_b, y_b), first_pick)]
        for X_b, y_b in zip(X[samples], y[samples])
    ]
    tail = (1 - level) / 2
    low, high = np.quantile(predictions, [tail, 1 - tail], axis=0)
    reselected, fixed = np.stack([low, high], axis=-1)
    return reselected, fixed
