"""The thresholds that lecture 218 tries in a column: a grid of quantiles, not every value.

Plain Python, since most nodes hold a handful of rows and a numpy call costs more than they do.
"""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cache

import numpy as np

# Each threshold, by how many rows lie at or below it. Of those with equal counts, the lowest.
Cuts = dict[int, float]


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


@cache
def _positions(grid: Grid, n: int) -> list[tuple[int, int, float]]:
    """numpy interpolates a quantile from the nearer neighbour; so must we, to the last bit."""
    places = (n - 1) * np.linspace(grid.low, grid.high, grid.count)
    parts = [(int(place), place % 1) for place in places.tolist()]
    return [(i, i + 1, part) if part < 0.5 else (i + 1, i, 1 - part) for i, part in parts]
