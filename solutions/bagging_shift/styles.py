import math
from itertools import combinations_with_replacement

import numpy as np


def plain_loops(fit, X, y, X_new):
    n, totals = len(y), [0.0] * len(X_new)
    for code in range(n**n):
        rows = [code // n**place % n for place in range(n)]
        predictions = fit([X[i] for i in rows], [y[i] for i in rows])(X_new)
        totals = [total + value for total, value in zip(totals, predictions)]
    return [total / n**n - value for total, value in zip(totals, fit(X, y)(X_new))]


def multinomial_chances(fit, X, y, X_new):
    n, original, shift = len(y), fit(X, y)(X_new), np.zeros(len(X_new))
    for rows in combinations_with_replacement(range(n), n):
        counts = np.bincount(rows, minlength=n)
        chance = math.factorial(n) / math.prod(map(math.factorial, counts)) / n**n
        shift += chance * (fit(X.repeat(counts, axis=0), y.repeat(counts))(X_new) - original)
    return shift


def one_draw_at_a_time(fit, X, y, X_new):
    def expected(rows):
        if len(rows) == len(y):
            return fit(X[rows], y[rows])(X_new)
        return sum(expected([*rows, row]) for row in range(len(y))) / len(y)

    return tuple(expected([]) - fit(X, y)(X_new))
