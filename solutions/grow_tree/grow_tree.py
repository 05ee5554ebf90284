from collections.abc import Callable
from typing import Any

import numpy as np


def grow_tree(
    find_split: Callable[..., tuple[int, float] | None],
    X: np.ndarray,
    y: np.ndarray,
    max_depth: int,
    min_leaf: int,
) -> dict[str, Any]:
    share = float(y.sum() / len(y))
    if max_depth == 0 or share in (0, 1) or (split := find_split(X, y, min_leaf)) is None:
        return {"value": share}
    j, t = split
    left = X[:, j] <= t
    return {
        "column": j,
        "threshold": t,
        "left": grow_tree(find_split, X[left], y[left], max_depth - 1, min_leaf),
        "right": grow_tree(find_split, X[~left], y[~left], max_depth - 1, min_leaf),
    }
