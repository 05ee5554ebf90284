import numpy as np


def training_overlap(folds: list[np.ndarray]) -> np.ndarray:
    sizes = np.array([len(fold) for fold in folds])
    training_sizes = sizes.sum() - sizes
    # What fold i trains on and fold j does not is exactly fold j's test rows.
    shares: np.ndarray = sizes / training_sizes[:, np.newaxis]
    np.fill_diagonal(shares, 0.0)
    return shares
