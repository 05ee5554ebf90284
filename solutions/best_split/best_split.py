import math
from itertools import pairwise

import numpy as np


def _mixing(labels: np.ndarray) -> float:
    """The number of rows times their Gini impurity, up to a factor that no split changes."""
    ones = int(np.count_nonzero(labels))
    return ones * (len(labels) - ones) / len(labels)


def best_split(X: np.ndarray, y: np.ndarray, min_leaf: int) -> tuple[int, float] | None:
    best, least = None, math.inf
    for j, column in enumerate(X.T):
        for low, high in pairwise(sorted(set(column.tolist()))):
            t = (low + high) / 2
            left, right = y[column <= t], y[column > t]
            if min(len(left), len(right)) < min_leaf:
                continue
            if (mixing := _mixing(left) + _mixing(right)) < least:
                best, least = (j, t), mixing
    return best
