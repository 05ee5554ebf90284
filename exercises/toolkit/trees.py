"""Trees to pass as `predict` functions, and a tree learner to pass as `fit`.

A tree written out is a dict. A leaf is `{"value": v}`. A node is
`{"column": j, "threshold": t, "left": ..., "right": ...}`, and `X[:, j] <= t` goes left.
"""

from dataclasses import dataclass

import numpy as np

from exercises.toolkit.models import Predict, _training_set


@dataclass(frozen=True)
class Stump:
    """Predicts `left` where `X[:, column] <= threshold`, and `right` elsewhere."""

    column: int
    threshold: float
    left: float
    right: float

    def __call__(self, X: np.ndarray) -> np.ndarray:
        X = np.asarray(X, dtype=float)
        if not len(X):
            return np.zeros(0)
        if X.ndim != 2:
            raise ValueError(f"predict: X{X.shape}")
        return np.where(X[:, self.column] <= self.threshold, self.left, self.right)


def fit_stump(X: np.ndarray, y: np.ndarray) -> Predict:
    """Cuts the first column at the middle of its range, and predicts each side's mean."""
    X, y = _training_set(X, y)
    threshold = (X[:, 0].min() + X[:, 0].max()) / 2
    is_left = X[:, 0] <= threshold
    left = y[is_left]
    right = left if len(left) == len(y) else y[~is_left]
    return Stump(
        0, float(threshold), float(left.sum() / len(left)), float(right.sum() / len(right))
    )
