import numpy as np


def accuracy_by_trees(preds: np.ndarray, y: np.ndarray) -> np.ndarray:
    tree_counts = np.arange(1, len(preds) + 1)
    forests = preds.cumsum(axis=0) / tree_counts[:, None]
    accuracies: np.ndarray = ((forests > 0.5) == y).mean(axis=1)
    return accuracies
