from fractions import Fraction
from math import factorial

import numpy as np


def exact_fractions(values):
    ascending, n = sorted(map(Fraction, values.tolist())), len(values)

    def choose(a, b):
        return factorial(a) // (factorial(b) * factorial(a - b))

    return [
        float(sum(ascending[i] * choose(n - 1 - i, m - 1) for i in range(n - m + 1)) / choose(n, m))
        for m in range(1, n + 1)
    ]


def steps_times_survival(values):
    n = len(values)
    left, drawn = np.arange(n, 0, -1), np.arange(n)[:, None]
    all_from_here_on = np.cumprod(np.maximum(left - drawn, 0) / (n - drawn), axis=0)
    return all_from_here_on @ np.diff(np.sort(values), prepend=0)


def dropping_one_at_a_time(values):
    expected, curve = np.sort(values), []
    for size in range(len(values), 0, -1):
        curve.append(expected[0])
        moved_up = np.arange(1, size) / size
        expected = (1 - moved_up) * expected[:-1] + moved_up * expected[1:]
    return tuple(reversed(curve))
