import numpy as np


def forest_gain(preds: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    def accuracy(scores: np.ndarray) -> np.ndarray:
        return np.asarray(((scores > 0.5) == y).mean(axis=-1))

    single = accuracy(preds).mean(axis=1)
    forest = accuracy(preds.mean(axis=1))
    return single, forest, forest - single
