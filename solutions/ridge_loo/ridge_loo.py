import numpy as np


def ridge_loo(X: np.ndarray, y: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
    n, p = X.shape
    # Each fit that this stands in for has n - 1 rows, and so that penalty.
    hat = X @ np.linalg.solve(X.T @ X + (n - 1) * lam * np.eye(p), X.T)
    leverages = hat.diagonal().copy()
    left_out_residuals = (y - hat @ y) / (1 - leverages)
    return float(np.mean(left_out_residuals**2)), leverages
