"""How the lectures score the cuts of a column.

Each function takes the running sums of the sorted labels and the cuts to try, and returns the gain
of the first best cut and the size of its left side.
"""

from exercises.lectures.quantiles import Cuts, Grid

GRID_12 = Grid(0.1, 0.9, 17, few=0)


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
