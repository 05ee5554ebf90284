import heapq

import numpy as np


def plain_loops(fit, X, y, folds, m):
    total = 0.0
    for fold in folds:
        train = [i for i in range(len(y)) if i not in fold]
        mean = sum(y[i] for i in train) / len(train)
        scores = [abs(sum(column[i] * (y[i] - mean) for i in train)) for column in X.T]
        keep = heapq.nlargest(m, range(len(scores)), key=scores.__getitem__)
        predict = fit([[X[i, j] for j in keep] for i in train], [y[i] for i in train])
        for i in fold:
            total += (predict([[X[i, j] for j in keep]])[0] - y[i]) ** 2 / len(fold)
    return total / len(folds)


def centres_the_columns_and_masks(fit, X, y, folds, m):
    errors = np.zeros(len(folds))
    for number, fold in enumerate(folds):
        train = ~np.isin(np.arange(len(y)), fold)
        scores = (y[train] @ (X[train] - X[train].mean(axis=0))) ** 2
        keep = scores >= np.sort(scores)[-m]
        residuals = y - fit(X[train][:, keep], y[train])(X[:, keep])
        errors[number] = np.mean(residuals[~train] ** 2)
    return errors.mean()


def covariance_from_moments(fit, X, y, folds, m):
    def error(test):
        A, b = np.delete(X, test, axis=0), np.delete(y, test)
        covariances = (A * b[:, None]).mean(axis=0) - A.mean(axis=0) * b.mean()
        keep = np.argpartition(-np.abs(covariances), m - 1)[:m]
        return np.linalg.norm(fit(A[:, keep], b)(X[np.ix_(test, keep)]) - y[test]) ** 2 / test.size

    return np.array(sum(map(error, reversed(folds))) / len(folds))
