"""Lecture 218's regression tree on a single column, where it is only a staircase."""

from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from exercises.lectures.quantiles import GRID_218
from exercises.toolkit.models import _rows, _training_set


@dataclass(frozen=True, eq=False)
class Steps:
    """A `predict` function. Step i reaches up to and including `edges[i]`; the last has no end."""

    edges: np.ndarray
    heights: np.ndarray

    def __call__(self, X: np.ndarray) -> np.ndarray:
        predictions: np.ndarray = self.heights[self.edges.searchsorted(_rows(X, 1)[:, 0])]
        return predictions


def fit_steps(X: np.ndarray, y: np.ndarray, depth: int, min_leaf: int) -> Steps:
    X, y = _training_set(X, y)
    x = _rows(X, 1)[:, 0]
    order = x.argsort(kind="stable")
    edges, heights = [], []
    # Stretches of the sorted rows, each with the edge at which it ends. The lowest is on top.
    waiting = [(x[order].tolist(), y[order].tolist(), np.inf, 0)]
    while waiting:
        places, labels, end, times_cut = waiting.pop()
        step = _clearest_step(places, labels, min_leaf) if times_cut < depth else None
        if step is None:
            edges.append(end)
            heights.append(sum(labels) / len(labels))
        else:
            size, edge = step
            waiting.append((places[size:], labels[size:], end, times_cut + 1))
            waiting.append((places[:size], labels[:size], edge, times_cut + 1))
    return Steps(np.array(edges[:-1]), np.array(heights))


def _clearest_step(
    places: list[float], labels: list[float], min_leaf: int
) -> tuple[int, float] | None:
    """(rows before it, edge) of the step on the lecture's grid that saves most squared error."""
    n = len(labels)
    if n < 2 * min_leaf or labels.count(labels[0]) == n:
        return None
    sums = list(accumulate(labels))
    mean = sums[-1] / n
    most, step = 0.0, None
    for size, edge in GRID_218.cuts(places, min_leaf).items():
        excess = sums[size - 1] - size * mean
        saved = excess * excess / (size * (n - size))
        if saved > most:
            most, step = saved, (size, edge)
    return step
