import numpy as np


def proximity(leaves: np.ndarray) -> np.ndarray:
    same_leaf = leaves[:, :, None] == leaves[:, None, :]
    return np.asarray(same_leaf.mean(axis=0))
