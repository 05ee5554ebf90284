"""예시 답안: 돌아가기는 하지만 저마다 흔한 오개념이 하나씩 들어 있습니다."""

import numpy as np


def gini(y):
    return 1 - np.mean(y) ** 2 - (1 - np.mean(y)) ** 2 if len(y) else 0.0


def kfold_indices(n, k, rng):
    rows, size = rng.permutation(n), n // k
    return [rows[i * size : (i + 1) * size] for i in range(k - 1)] + [rows[(k - 1) * size :]]


def cv_error(fit, X, y, folds):
    predictions = np.zeros(len(y))
    for test in folds:
        predictions[test] = fit(np.delete(X, test, 0), np.delete(y, test))(X[test])
    return np.mean((predictions - y) ** 2)


def one_se_rule(lams, fold_errors):
    means = fold_errors.mean(axis=1)
    threshold = means.min() + fold_errors[means.argmin()].std()
    return np.max(np.array(lams)[means <= threshold]), threshold


def recall_at(scores, y, threshold):
    return np.mean(scores[y == 1] >= threshold) if y.any() else 0.0


def bias_variance(preds, truth):
    return np.mean((preds.mean(axis=0) - truth) ** 2), preds.var(axis=0, ddof=1).mean()
