import numpy as np


def bias_variance(preds: np.ndarray, truth: np.ndarray) -> tuple[float, float]:
    biases = preds.mean(axis=0) - truth
    return float(np.mean(biases**2)), float(preds.var(axis=0).mean())
