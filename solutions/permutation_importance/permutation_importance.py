from collections.abc import Callable

import numpy as np


def permutation_importance(
    trees: list[Callable[..., np.ndarray]],
    samples: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    perms: np.ndarray,
) -> np.ndarray:
    unseen = [np.bincount(sample, minlength=len(y)) == 0 for sample in samples]

    def score(data: np.ndarray) -> float:
        hits = [(tree(data[rows]) > 0.5) == y[rows] for tree, rows in zip(trees, unseen)]
        return float(np.concatenate(hits).mean())

    def shuffled(j: int) -> np.ndarray:
        data = X.copy()
        data[:, j] = X[perms[j], j]
        return data

    baseline = score(X)
    return np.array([baseline - score(shuffled(j)) for j in range(X.shape[1])])
