"""The lectures' trees and forests, draw for draw, stored as flat arrays.

This solves several exercises, so students get only what it has grown.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np

from exercises.lectures.boxes import Split
from exercises.lectures.quantiles import GRID_218, Grid
from solutions.recordings.splitting import by_gini, by_variance

_Division = tuple[int, float, list[int], list[int]]


@dataclass(frozen=True, eq=False)
class Tree:
    """A `predict` function. Node i's children are `left[i]` and the next; a leaf is its own."""

    column: np.ndarray
    threshold: np.ndarray
    left: np.ndarray
    value: np.ndarray
    depth: int

    def leaves(self, X: np.ndarray) -> np.ndarray:
        """The id of each row's leaf."""
        X = np.asarray(X, dtype=float)
        nodes = np.zeros(len(X), dtype=np.intp)
        if len(X):
            cells, starts = X.ravel(), np.arange(len(X)) * X.shape[1]
            for _ in range(self.depth):
                nodes = self.left[nodes] + (
                    cells[starts + self.column[nodes]] > self.threshold[nodes]
                )
        return nodes

    def __call__(self, X: np.ndarray) -> np.ndarray:
        predictions: np.ndarray = self.value[self.leaves(X)]
        return predictions

    def as_dict(self, node: int = 0) -> dict[str, Any]:
        """In the form of exercises/toolkit/trees.py."""
        if (left := int(self.left[node])) == node:
            return {"value": float(self.value[node])}
        cut = {"column": int(self.column[node]), "threshold": float(self.threshold[node])}
        return {**cut, "left": self.as_dict(left), "right": self.as_dict(left + 1)}


@dataclass(frozen=True, eq=False)
class Forest:
    trees: list[Tree]
    # (B, n): the rows that each tree was grown on.
    samples: np.ndarray

    def predictions(self, X: np.ndarray) -> np.ndarray:
        """(B, len(X))."""
        return np.array([tree(X) for tree in self.trees])

    def leaves(self, X: np.ndarray) -> np.ndarray:
        """(B, len(X))."""
        return np.array([tree.leaves(X) for tree in self.trees])

    def __call__(self, X: np.ndarray) -> np.ndarray:
        mean: np.ndarray = self.predictions(X).mean(axis=0)
        return mean


@dataclass(frozen=True)
class Learner:
    """A tree's settings. `split` replaces the lecture's search, and then draws for itself."""

    depth: int
    min_leaf: int = 1
    mtry: int | None = None
    regression: bool = False
    grid: Grid = GRID_218
    split: Split | None = None

    def fit(self, X: np.ndarray, y: np.ndarray, rng: np.random.Generator | None = None) -> Tree:
        """One tree on all the rows. `rng` is needed only with `mtry`."""
        return _Grower(self, X, y, rng).tree(list(range(len(y))))

    def forest(
        self,
        X: np.ndarray,
        y: np.ndarray,
        count: int,
        rng: np.random.Generator,
        bootstrap: bool = True,
    ) -> Forest:
        grower, n = _Grower(self, X, y, rng), len(y)
        if not (bootstrap or self.mtry or self.split):
            return Forest([self.fit(X, y)] * count, np.tile(np.arange(n), (count, 1)))
        trees, samples = [], []
        for _ in range(count):
            samples.append(rng.integers(0, n, n) if bootstrap else np.arange(n))
            trees.append(grower.tree(samples[-1].tolist()))
        return Forest(trees, np.array(samples))


class _Grower:
    def __init__(
        self, learner: Learner, X: np.ndarray, y: np.ndarray, rng: np.random.Generator | None
    ) -> None:
        self._learner, self._rng = learner, rng
        self._X, self._y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
        if self._X.ndim != 2 or self._y.shape != self._X.shape[:1] or not len(self._y):
            raise ValueError(f"fit: X{self._X.shape}, y{self._y.shape}")
        self._columns = [column.__getitem__ for column in self._X.T.tolist()]
        self._label = self._y.tolist().__getitem__
        self._score = by_variance if learner.regression else by_gini

    def tree(self, sample: list[int]) -> Tree:
        learner = self._learner
        divide = self._ask if learner.split else self._search
        nodes: list[tuple[int, float, int, float]] = [(0, np.inf, 0, 0.0)]
        # Left before right, which is the order of the lecture's draws.
        waiting, deepest = [(0, sample, 0)], 0
        while waiting:
            node, rows, depth = waiting.pop()
            labels = [*map(self._label, rows)]
            n = len(rows)
            is_open = depth < learner.depth and n >= 2 * learner.min_leaf
            if is_open and labels.count(labels[0]) < n and (division := divide(rows)):
                column, threshold, left, right = division
                first = len(nodes)
                nodes[node] = column, threshold, first, 0.0
                nodes += nodes[0], nodes[0]
                waiting += (first + 1, right, depth + 1), (first, left, depth + 1)
            else:
                nodes[node] = 0, np.inf, node, sum(labels) / n
                deepest = max(deepest, depth)
        columns, thresholds, lefts, values = map(np.array, zip(*nodes))
        return Tree(columns, thresholds, lefts, values, deepest)

    def _search(self, rows: list[int]) -> _Division | None:
        learner = self._learner
        tried: Sequence[int] = range(len(self._columns))
        if learner.mtry:
            assert self._rng is not None, "mtry needs rng"
            tried = self._rng.choice(len(tried), learner.mtry, replace=False).tolist()
        best, division = 0.0, None
        for column in tried:
            cell = self._columns[column]
            order = sorted(rows, key=cell)
            cuts = learner.grid.cuts([*map(cell, order)], learner.min_leaf)
            gain, size = self._score([*accumulate(map(self._label, order))], cuts)
            if gain > best:
                best, division = gain, (column, cuts[size], order[:size], order[size:])
        return division

    def _ask(self, rows: list[int]) -> _Division | None:
        assert self._learner.split
        picked = np.array(rows)
        if (cut := self._learner.split(self._X[picked], self._y[picked])) is None:
            return None
        column, threshold = int(cut[0]), float(cut[1])
        is_left = self._X[picked, column] <= threshold
        left, right = picked[is_left].tolist(), picked[~is_left].tolist()
        return (column, threshold, left, right) if left and right else None
