"""Callbacks for the exercises on growing trees. They are simple on purpose, and none uses Gini."""

from dataclasses import dataclass

import numpy as np

from exercises.toolkit.models import Predict, _rows, _training_set

Split = tuple[int, float]


def _node(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    if X.ndim != 2 or y.shape != X.shape[:1]:
        raise ValueError(f"find_split: X{X.shape}, y{y.shape}")
    return X, y


def _cut_after(X: np.ndarray, column: int, rows: int, min_leaf: int) -> Split | None:
    values = sorted(X[:, column].tolist())
    threshold = values[rows - 1]
    on_right = sum(value > threshold for value in values)
    return (column, threshold) if on_right >= min_leaf else None


def split_in_half(X: np.ndarray, y: np.ndarray, min_leaf: int) -> Split | None:
    """Cuts the column of widest range at its middle value, the lower one if there are two."""
    X, y = _node(X, y)
    if len(y) < 2 * min_leaf:
        return None
    return _cut_after(X, int(np.argmax(X.max(axis=0) - X.min(axis=0))), (len(y) + 1) // 2, min_leaf)


def split_off_lowest(X: np.ndarray, y: np.ndarray, min_leaf: int) -> Split | None:
    """Cuts off the `min_leaf` lowest rows, in a column that the number of 1s decides."""
    X, y = _node(X, y)
    if len(y) < 2 * min_leaf:
        return None
    return _cut_after(X, int(y.sum()) % X.shape[1], min_leaf, min_leaf)


def _into_gap(X: np.ndarray, split: Split | None) -> Split | None:
    if split is None:
        return None
    column, value = split
    values = np.asarray(X, dtype=float)[:, column]
    return column, (value + float(values[values > value].min())) / 2


def split_between_halves(X: np.ndarray, y: np.ndarray, min_leaf: int) -> Split | None:
    """Parts the rows as `split_in_half` does, midway between two values."""
    return _into_gap(X, split_in_half(X, y, min_leaf))


def split_above_lowest(X: np.ndarray, y: np.ndarray, min_leaf: int) -> Split | None:
    """Parts the rows as `split_off_lowest` does, midway between two values."""
    return _into_gap(X, split_off_lowest(X, y, min_leaf))


def fit_halving_tree(X: np.ndarray, y: np.ndarray, depth: int) -> Predict:
    """Halves the first column's range `depth` times, and predicts each piece's share of 1s.

    A piece with no training row predicts 0.
    """
    X, y = _training_set(X, y)
    pieces, low, high = 2**depth, X[:, 0].min(), X[:, 0].max()
    edges = low + (high - low) * np.arange(1, pieces) / pieces
    piece = edges.searchsorted(X[:, 0])
    shares = np.bincount(piece, y, pieces) / np.maximum(np.bincount(piece, None, pieces), 1)
    return lambda X_new: shares[edges.searchsorted(_rows(X_new, X.shape[1])[:, 0])]


@dataclass(frozen=True)
class ColumnSearch:
    """A search whose results are written down: column `j` gives `(gains[j], thresholds[j])`."""

    gains: list[float]
    thresholds: list[float]

    def __call__(self, j: int) -> tuple[float, float]:
        return self.gains[j], self.thresholds[j]


def _labels(y: np.ndarray) -> list[float]:
    y = np.asarray(y, dtype=float)
    if y.ndim != 1:
        raise ValueError(f"impurity: y{y.shape}")
    labels: list[float] = y.tolist()
    return labels


def range_impurity(y: np.ndarray) -> float:
    """The largest label minus the smallest, which is easy to follow by hand. 0 for none."""
    labels = _labels(y)
    return max(labels) - min(labels) if labels else 0.0


def deviation_impurity(y: np.ndarray) -> float:
    """The labels' mean distance from their median. 0 for none."""
    labels = sorted(_labels(y))
    return sum(abs(label - labels[len(labels) // 2]) for label in labels) / max(len(labels), 1)
