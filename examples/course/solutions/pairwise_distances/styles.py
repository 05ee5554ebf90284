import numpy as np


def with_einsum(A, B):
    lengths = np.add.outer(np.einsum("ij,ij->i", A, A), np.einsum("ij,ij->i", B, B))
    return np.abs(lengths - 2 * A.dot(B.T)) ** 0.5
