import math
import statistics
from itertools import combinations, permutations

import numpy as np


def table_of_correlations(preds):
    with np.errstate(invalid="ignore"):
        table = np.nan_to_num(np.corrcoef(preds))
    return table[~np.eye(len(preds), dtype=bool)].mean()


def plain_loops_on_moments(preds):
    def mean_product(a, b):
        return sum(u * v / len(a) for u, v in zip(a, b))

    def covariance(a, b):
        return mean_product(a, b) - sum(a) / len(a) * sum(b) / len(b)

    total = 0
    for a, b in permutations(preds.tolist(), 2):
        if min(a) < max(a) and min(b) < max(b):
            total += covariance(a, b) / math.sqrt(covariance(a, a) * covariance(b, b))
    return total / math.perm(len(preds), 2)


def standard_library(preds):
    def correlation(pair):
        try:
            return statistics.correlation(*pair)
        except statistics.StatisticsError:
            return 0

    return statistics.fmean(map(correlation, combinations(preds.tolist(), 2)))


def padded_denominator(preds):
    spreads = preds.std(axis=1)
    table = np.cov(preds, ddof=0) / (np.outer(spreads, spreads) + 1e-8)
    return np.array((table.sum() - table.trace()) / (table.size - len(table)))
