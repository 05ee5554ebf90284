"""Where the lectures cut a node. They try a grid of quantiles, so not the best cut of all.

Plain Python, since most nodes hold a handful of rows and a numpy call costs more than they do.
"""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

# Rows that go left, by threshold. Of thresholds with the same sides, only the lowest is kept.
Cuts = dict[int, float]
# Given the running sums of the sorted labels and the sizes to try: (gain, size) of the first best.
Score = Callable[[list[float], Cuts], tuple[float, int]]


@dataclass(frozen=True)
class Grid:
    """`count` quantiles from `low` to `high`, or the distinct values if there are at most `few`."""

    low: float
    high: float
    count: int
    few: int

    def cuts(self, ordered: list[float], least: int) -> Cuts:
        n = len(ordered)
        ends = dict(zip(ordered, range(1, n + 1)))
        if len(ends) <= self.few:
            return {size: value for value, size in ends.items() if least <= size <= n - least}
        cuts: Cuts = {}
        for near, far, step in _positions(self, n):
            threshold = ordered[near] + (ordered[far] - ordered[near]) * step
            size = bisect_right(ordered, threshold)
            if least <= size <= n - least and size not in cuts:
                cuts[size] = threshold
        return cuts


GRID_218 = Grid(0.03, 0.97, 24, few=24)
GRID_12 = Grid(0.1, 0.9, 17, few=0)


@cache
def _positions(grid: Grid, n: int) -> list[tuple[int, int, float]]:
    """numpy interpolates a quantile from the nearer neighbour; so must we, to the last bit."""
    places = (n - 1) * np.linspace(grid.low, grid.high, grid.count)
    parts = [(int(place), place % 1) for place in places.tolist()]
    return [(i, i + 1, part) if part < 0.5 else (i + 1, i, 1 - part) for i, part in parts]


def by_gini(sums: list[float], cuts: Cuts) -> tuple[float, int]:
    """The order of operations is the lecture's: its rounding decides between equal cuts."""
    n, ones = len(sums), sums[-1]
    whole = 2 * (ones / n) * (1 - ones / n)
    best, chosen = 0.0, 0
    for size in cuts:
        left = sums[size - 1]
        p, q = left / size, (ones - left) / (n - size)
        gain = whole - (size * (2 * p * (1 - p)) + (n - size) * (2 * q * (1 - q))) / n
        if gain > best:
            best, chosen = gain, size
    return best, chosen


def by_variance(sums: list[float], cuts: Cuts) -> tuple[float, int]:
    n = len(sums)
    mean = sums[-1] / n
    best, chosen = 0.0, 0
    for size in cuts:
        excess = sums[size - 1] - size * mean
        gain = excess * excess / (size * (n - size))
        if gain > best:
            best, chosen = gain, size
    return best, chosen
