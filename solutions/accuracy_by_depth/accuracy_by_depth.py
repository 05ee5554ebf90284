from collections.abc import Callable

import numpy as np


def accuracy_by_depth(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    X_val: np.ndarray,
    y_val: np.ndarray,
    depths: list[int],
) -> tuple[np.ndarray, np.ndarray, int]:
    trees = [fit(X, y, depth) for depth in depths]
    train = np.array([np.mean((predict(X) > 0.5) == y) for predict in trees])
    val = np.array([np.mean((predict(X_val) > 0.5) == y_val) for predict in trees])
    return train, val, int(np.array(depths)[val == val.max()].min())
