import numpy as np


def mae(y: np.ndarray, predictions: np.ndarray) -> float:
    return float(np.abs(y - predictions).mean())
