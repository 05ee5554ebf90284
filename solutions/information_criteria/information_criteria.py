import numpy as np


def information_criteria(
    X: np.ndarray, y: np.ndarray, lams: list[float] | np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    n, p = X.shape
    hats = [X @ np.linalg.solve(X.T @ X + n * lam * np.eye(p), X.T) for lam in lams]
    df = np.array([np.trace(hat) for hat in hats])
    misfit = n * np.log([np.mean((y - hat @ y) ** 2) for hat in hats])
    return df, misfit + 2 * df, misfit + np.log(n) * df
