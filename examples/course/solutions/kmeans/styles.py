import numpy as np


def in_place_and_reversed(X, centres):
    centres[:] = centres[::-1].copy()
    for _ in range(20):
        labels = ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)
        for j in range(len(centres)):
            centres[j] = np.mean(X[labels == j], axis=0)
    return labels, centres
