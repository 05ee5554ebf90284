import numpy as np


def boundary_errors(
    scores: np.ndarray, X: np.ndarray, w: np.ndarray, b: float
) -> tuple[float, float]:
    signed_distances = (X @ w + b) / np.linalg.norm(w)
    is_wrong = (scores > 0.5) != (signed_distances > 0)
    if not is_wrong.any():
        return 0.0, 0.0
    return float(is_wrong.mean()), float(np.abs(signed_distances[is_wrong]).mean())
