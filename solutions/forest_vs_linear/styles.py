import math

import numpy as np


def plain_loops(fit_forest, X, y, X_test, y_test):
    design = np.array([[*row, 1.0] for row in X])
    weights = np.linalg.inv(design.T @ design) @ design.T @ y
    predict, squares = fit_forest(X, y), [[[], []], [[], []]]
    for row, label in zip(X_test, y_test):
        is_outside = any(v < min(column) or v > max(column) for v, column in zip(row, X.T))
        line = sum(v * w for v, w in zip([*row, 1.0], weights))
        squares[0][is_outside].append((predict([row])[0] - label) ** 2)
        squares[1][is_outside].append((line - label) ** 2)
    return [[sum(cell) / len(cell) if cell else math.nan for cell in model] for model in squares]


def centred_and_clipped(fit_forest, X, y, X_test, y_test):
    centre = X.mean(axis=0)
    line = y.mean() + (X_test - centre) @ np.linalg.pinv(X - centre) @ (y - y.mean())
    squares = (np.stack([fit_forest(X, y)(X_test), line]) - y_test) ** 2
    is_outside = (X_test.clip(X.min(axis=0), X.max(axis=0)) != X_test).any(axis=1)
    sides = np.column_stack([~is_outside, is_outside])
    with np.errstate(invalid="ignore"):
        return squares @ sides / sides.sum(axis=0)


def each_side_predicted_alone(fit_forest, X, y, X_test, y_test):
    q, r = np.linalg.qr(np.insert(X, 0, 1, axis=1))
    intercept, *slopes = np.linalg.solve(r, q.T @ y)
    is_inside = np.all((X_test - X.min(axis=0)) * (X.max(axis=0) - X_test) >= 0, axis=1)

    def error(predict, side):
        residuals = predict(X_test[side]) - y_test[side]
        return residuals @ residuals / side.sum() if side.any() else float("nan")

    models = fit_forest(X, y), lambda rows: intercept + rows @ slopes
    return tuple((error(model, is_inside), error(model, ~is_inside)) for model in models)
