from collections.abc import Callable

import numpy as np


def fresh_split_picks(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    lams: list[float] | np.ndarray,
    splits: list[list[np.ndarray]],
) -> tuple[list[float], float, list[float]]:
    def cv_error(folds: list[np.ndarray], lam: float) -> float:
        errors = []
        for i, test in enumerate(folds):
            train = np.concatenate(folds[:i] + folds[i + 1 :])
            residuals = y[test] - fit(X[train], y[train], lam)(X[test])
            errors.append(float(residuals @ residuals) / len(test))
        return sum(errors) / len(errors)

    def pick(errors: list[float]) -> float:
        return float(lams[np.argmin(errors)])

    # A row compares the candidates on one split; the diagonal gives each its own.
    table = [[cv_error(folds, lam) for lam in lams] for folds in splits]
    fresh_errors = [row[i] for i, row in enumerate(table)]
    return fresh_errors, pick(fresh_errors), [pick(row) for row in table]
