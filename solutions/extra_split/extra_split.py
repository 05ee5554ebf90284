from collections.abc import Callable

import numpy as np


def extra_split(
    impurity: Callable[[np.ndarray], float],
    X: np.ndarray,
    y: np.ndarray,
    columns: np.ndarray,
    positions: np.ndarray,
) -> tuple[int, float, float] | None:
    splits, before = [], impurity(y)
    for j, position in zip(columns, positions):
        low, high = X[:, j].min(), X[:, j].max()
        if low < high:
            t = low + position * (high - low)
            left, right = y[X[:, j] <= t], y[X[:, j] > t]
            after = (len(left) * impurity(left) + len(right) * impurity(right)) / len(y)
            splits.append((int(j), float(t), before - after))
    return max(splits, key=lambda split: split[2], default=None)
