"""A ready-made score to pass as `cv`, where cross-validation itself is not the exercise."""

import numpy as np


def cv_of_mean(data: np.ndarray, folds: list[np.ndarray]) -> float:
    """The CV error of predicting each fold's entries of `data` by the mean of the other entries."""
    values = np.asarray(data, dtype=float).tolist()
    error = 0.0
    for fold in folds:
        held_out = [values[row] for row in np.asarray(fold).tolist()]
        guess = (sum(values) - sum(held_out)) / (len(values) - len(held_out))
        error += sum((value - guess) ** 2 for value in held_out) / len(held_out)
    return float(error / len(folds))
