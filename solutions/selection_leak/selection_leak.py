from collections.abc import Callable

import numpy as np

Rows = tuple[np.ndarray, np.ndarray]


def selection_leak(
    fit: Callable[..., Callable[..., np.ndarray]],
    select: Callable[..., np.ndarray],
    X: np.ndarray,
    y: np.ndarray,
    folds: list[np.ndarray],
    X_new: np.ndarray,
    y_new: np.ndarray,
) -> tuple[float, float, float]:
    def error(columns: np.ndarray, train: Rows, test: Rows) -> float:
        (X_train, y_train), (X_test, y_test) = train, test
        predict = fit(X_train[:, columns], y_train)
        return float(np.mean((y_test - predict(X_test[:, columns])) ** 2))

    chosen_on_all = select(X, y)
    before, inside = [], []
    for fold in folds:
        train, test = (np.delete(X, fold, axis=0), np.delete(y, fold)), (X[fold], y[fold])
        before.append(error(chosen_on_all, train, test))
        inside.append(error(select(*train), train, test))
    true_error = error(chosen_on_all, (X, y), (X_new, y_new))
    return float(np.mean(before)), float(np.mean(inside)), true_error
