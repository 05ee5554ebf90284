import numpy as np


def plain_loops(y, predictions):
    return sum(abs(a - b) for a, b in zip(y, predictions)) / len(y)


def by_norm(y, predictions):
    return np.linalg.norm(predictions - y, ord=1) / y.size
