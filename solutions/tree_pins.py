"""Short ways to write the tree of a pinned or a large example."""

from typing import Any

import numpy as np

Tree = dict[str, Any]


def node(column: int, threshold: float, left: Tree | float, right: Tree | float) -> Tree:
    """A side given as a number is a leaf with that value."""
    left, right = (s if isinstance(s, dict) else {"value": float(s)} for s in (left, right))
    return {"column": column, "threshold": float(threshold), "left": left, "right": right}


def full_tree(rng: np.random.Generator, columns: int, depth: int) -> Tree:
    """Every leaf is `depth` deep. Thresholds are whole numbers from -3 to 3."""
    if depth == 0:
        return {"value": int(rng.integers(1, 65)) / 64}
    sides = [full_tree(rng, columns, depth - 1) for _ in range(2)]
    return node(int(rng.integers(columns)), int(rng.integers(-3, 4)), *sides)
