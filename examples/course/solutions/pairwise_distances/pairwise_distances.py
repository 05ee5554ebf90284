import numpy as np


def pairwise_distances(A, B):
    squares = (A * A).sum(axis=1)[:, None] + (B * B).sum(axis=1) - 2 * A @ B.T
    return np.sqrt(np.maximum(squares, 0))
