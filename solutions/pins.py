"""Short ways to write the arrays of a pinned example."""

import numpy as np


def floats(*values: object) -> np.ndarray:
    """`floats(1, 2)` is a vector, and `floats([1, 2], [3, 4])` a matrix."""
    return np.array(values, dtype=float)


def ints(*values: object) -> np.ndarray:
    return np.array(values, dtype=int)


def column(*values: float) -> np.ndarray:
    """An `X` of one column."""
    return floats(*values).reshape(-1, 1)


def index_lists(*lists: list[int]) -> list[np.ndarray]:
    """Folds: a list of integer arrays."""
    return [ints(*rows) for rows in lists]
