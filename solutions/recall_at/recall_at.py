import numpy as np


def recall_at(scores: np.ndarray, y: np.ndarray, threshold: float) -> float:
    found = scores[y == 1] > threshold
    return float(found.mean()) if len(found) else 0.0
