from collections import Counter

import numpy as np


def one_minus_squares(y):
    if not y.size:
        return 0
    _, counts = np.unique(y, return_counts=True)
    return 1 - ((counts / counts.sum()) ** 2).sum()


def plain_counting(y):
    counts = Counter(y.tolist())
    return 2 * counts[0] * counts[1] / max(len(y), 1) ** 2


def every_pair(y):
    return np.array(np.mean(y[:, None] != y) if len(y) else 0.0)


def twice_the_variance(y):
    return 2 * np.var(y) if len(y) > 1 else 0.0
