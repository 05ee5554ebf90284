"""Stand-ins for choosing λ from data, to pass as `select`. Both ignore the order of the rows."""

import numpy as np

from exercises.toolkit.models import _training_set


def select_by_range(X: np.ndarray, y: np.ndarray) -> float:
    """The largest label minus the smallest, which is easy to follow by hand. It may be 0."""
    _, y = _training_set(X, y)
    return float(y.max() - y.min())


def select_by_noise(X: np.ndarray, y: np.ndarray) -> float:
    """Positive, and larger where the labels are large but follow the columns little."""
    X, y = _training_set(X, y)
    signal = X.T @ y / len(y)
    return float(0.25 + y @ y / len(y) / (1 + signal @ signal))
