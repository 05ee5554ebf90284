"""For the exercises that choose columns: a `select`, and a `fit` that is easy to follow by hand."""

from dataclasses import dataclass

import numpy as np

from exercises.toolkit.models import Predict, _rows, _training_set


@dataclass(frozen=True)
class ClosestColumns:
    """The numbers of the `m` columns nearest to `y` in squared distance; on a tie, the first."""

    m: int

    def __call__(self, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        X, y = _training_set(X, y)
        distances: np.ndarray = ((X.T - y) ** 2).sum(axis=1)
        return distances.argsort(kind="stable")[: self.m]


def fit_row_sum(X: np.ndarray, y: np.ndarray) -> Predict:
    """Learns nothing and predicts each row's sum, so only the choice of columns matters."""
    columns = _training_set(X, y)[0].shape[1]
    return lambda X_new: _rows(X_new, columns).sum(axis=1)
