from collections.abc import Callable
from typing import Any

import numpy as np


def gain_importance(
    impurity: Callable[[np.ndarray], float],
    trees: list[dict[str, Any]],
    samples: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
) -> np.ndarray:
    gains = np.zeros(X.shape[1])

    def walk(node: dict[str, Any], rows: np.ndarray) -> float:
        """Credits every split from `node` down, and returns its rows times their impurity."""
        mixing = len(rows) * impurity(y[rows])
        if "value" not in node:
            left = X[rows, node["column"]] <= node["threshold"]
            remaining = walk(node["left"], rows[left]) + walk(node["right"], rows[~left])
            gains[node["column"]] += mixing - remaining
        return mixing

    for tree, rows in zip(trees, samples):
        walk(tree, rows)
    return gains / float(gains.sum())
