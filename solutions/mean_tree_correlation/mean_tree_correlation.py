import numpy as np


def mean_tree_correlation(preds: np.ndarray) -> float:
    centred = preds - preds.mean(axis=1, keepdims=True)
    lengths = np.linalg.norm(centred, axis=1, keepdims=True)
    # A constant tree keeps a direction of zeros, so each of its pairs counts as 0.
    directions = np.divide(centred, lengths, out=np.zeros_like(centred), where=lengths > 0)
    correlations = directions @ directions.T
    return float(correlations[np.triu_indices(len(preds), k=1)].mean())
