"""A tree kept as the boxes that its leaves cover, for figures that must hand over or grow a tree.

The questions that led to a box are forgotten: linking and following them are exercises.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from exercises.toolkit.models import _rows, _training_set

# Given the X and y of a box: (column, threshold), or None to leave the box whole.
Split = Callable[[np.ndarray, np.ndarray], Sequence[Any] | None]


@dataclass(frozen=True, eq=False)
class Boxes:
    """A `predict` function. Box i holds the rows with `low[i] < row <= high[i]` in every column."""

    low: np.ndarray
    high: np.ndarray
    value: np.ndarray

    def __call__(self, X: np.ndarray) -> np.ndarray:
        X = _rows(X, self.low.shape[1])
        # Some answers predict row by row, millions of times, where numpy's overhead adds up.
        if len(X) == 1:
            box = self._box_of(X[0].tolist())
            return self.value[box : box + 1].copy()
        is_inside = np.full((len(X), len(self.value)), True)
        for column, (edges, covers) in zip(X.T, self._slices):
            is_inside &= covers.take(edges.searchsorted(column), axis=0)
        predictions: np.ndarray = self.value[is_inside.argmax(axis=1)]
        return predictions

    @cached_property
    def _slices(self) -> list[tuple[np.ndarray, np.ndarray]]:
        """For each column: the edges that slice it, and which boxes cover each slice."""
        slices = []
        for low, high in zip(self.low.T, self.high.T):
            ends = np.array(sorted(set(high.tolist())))
            covers = (low < ends[:, None]) & (ends[:, None] <= high)
            slices.append((ends[:-1], covers))  # The last slice ends at infinity.
        return slices

    @cached_property
    def _plain_slices(self) -> list[tuple[list[float], list[int]]]:
        """The same in plain Python: bit i of a slice's integer is set if box i covers it."""
        slices = []
        for edges, covers in self._slices:
            packed = np.packbits(covers, axis=1, bitorder="little")
            slices.append((edges.tolist(), [int.from_bytes(bits, "little") for bits in packed]))
        return slices

    def _box_of(self, row: list[float]) -> int:
        candidates = -1  # Every bit set.
        for cell, (edges, covers) in zip(row, self._plain_slices):
            candidates &= covers[bisect_left(edges, cell)]
        return candidates.bit_length() - 1


def fit_boxes(split: Split, X: np.ndarray, y: np.ndarray, depth: int) -> Boxes:
    """Cuts space up where `split` says, and predicts each box's share of 1s."""
    X, y = _training_set(X, y)
    finished = []
    waiting = [(X, y, [-np.inf] * X.shape[1], [np.inf] * X.shape[1], 0)]
    while waiting:
        rows, labels, low, high, times_cut = waiting.pop()
        ones = np.count_nonzero(labels)
        cut = split(rows, labels) if times_cut < depth and 0 < ones < len(labels) else None
        if cut is not None:
            column, threshold = int(cut[0]), float(cut[1])
            is_above = rows[:, column] > threshold
            if 0 < np.count_nonzero(is_above) < len(labels):
                floor, ceiling = low.copy(), high.copy()
                floor[column] = ceiling[column] = threshold
                # The lower box is taken up first, which is the order of the lecture's draws.
                for side, bounds in ((is_above, (floor, high)), (~is_above, (low, ceiling))):
                    part = rows.compress(side, axis=0), labels[side]
                    waiting.append((*part, *bounds, times_cut + 1))
                continue
        finished.append((low, high, ones / len(labels)))
    lows, highs, values = zip(*finished)
    return Boxes(np.array(lows), np.array(highs), np.array(values))


def unpacked(arrays: dict[str, np.ndarray]) -> list[Boxes]:
    """Recorded trees, whose boxes lie end to end. `starts` says where each further tree begins."""
    parts = [np.split(arrays[name], arrays["starts"]) for name in ("low", "high", "value")]
    return [Boxes(low, high, value) for low, high, value in zip(*parts)]
