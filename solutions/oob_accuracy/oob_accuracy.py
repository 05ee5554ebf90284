import numpy as np


def oob_accuracy(preds: np.ndarray, samples: np.ndarray, y: np.ndarray) -> float:
    unseen = np.ones(preds.shape, dtype=bool)
    for tree, sample in enumerate(samples):
        unseen[tree, sample] = False
    scored = unseen.any(axis=0)
    if not scored.any():
        return float("nan")
    means = preds[:, scored].mean(axis=0, where=unseen[:, scored])
    return float(np.mean((means > 0.5) == y[scored]))
