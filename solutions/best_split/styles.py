from fractions import Fraction
from itertools import pairwise

import numpy as np


def midpoints_and_the_last_tie(X, y, min_leaf):
    def gini(labels):
        return 1 - labels.mean() ** 2 - (1 - labels.mean()) ** 2

    best, most = None, -1
    for j in range(X.shape[1]):
        for low, high in pairwise(np.unique(X[:, j])):
            left = X[:, j] <= (low + high) / 2
            if min_leaf <= left.sum() <= len(y) - min_leaf:
                gain = gini(y) - left.mean() * gini(y[left]) - (~left).mean() * gini(y[~left])
                if gain >= most:
                    best, most = [j, (low + high) / 2], gain
    return best


def running_sums(X, y, min_leaf):
    order = np.argsort(X, axis=0)
    values, ones = np.take_along_axis(X, order, 0), np.cumsum(y[order], axis=0)[:-1]
    size = np.arange(1, len(y))[:, None]
    purity = ones**2 / size + (y.sum() - ones) ** 2 / (len(y) - size)
    allowed = (values[1:] > values[:-1]) & (np.minimum(size, len(y) - size) >= min_leaf)
    if not allowed.any():
        return None
    i, j = np.unravel_index(np.where(allowed, purity, -1).argmax(), purity.shape)
    return np.array([j, values[i + 1, j] - 1e-6])


def fractions_in_plain_loops(X, y, min_leaf):
    rows, scored = list(zip(X.tolist(), y.tolist())), []
    for j in range(len(X[0])):
        for t in {row[j] for row, _ in rows}:
            sides = [[v for row, v in rows if (row[j] <= t) == left] for left in (True, False)]
            if all(len(side) >= min_leaf for side in sides):
                mixing = sum(Fraction(s.count(0) * s.count(1), len(s)) for s in sides)
                scored.append((mixing, j, int(t) if t == int(t) else t))
    return min(scored)[1:] if scored else None
