import numpy as np


def forest_weights(leaves: np.ndarray, samples: np.ndarray, new_leaves: np.ndarray) -> np.ndarray:
    def tree_weights(leaf: np.ndarray, sample: np.ndarray, new_leaf: np.ndarray) -> np.ndarray:
        times_drawn = np.bincount(sample, minlength=len(leaf))
        neighbours = np.where(new_leaf[:, None] == leaf, times_drawn, 0)
        return np.asarray(neighbours / neighbours.sum(axis=1, keepdims=True))

    weights: np.ndarray = np.mean(list(map(tree_weights, leaves, samples, new_leaves)), axis=0)
    return weights
