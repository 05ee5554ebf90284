"""예시 답안: 오류가 나는 함수와, 그 옆의 맞는 함수입니다."""

import numpy as np
from sklearn.metrics import recall_score

name = input("이름: ")


def gini(y):
    p = list(y).count(1) / len(y)
    return 2 * p * (1 - p)


def kfold_indices(n, k, rng):
    return np.split(rng.permutation(n), k)


def one_se_rule(lams, fold_errors):
    best = fold_errors[fold_errors.mean(axis=1).argmin()]
    threshold = best.mean() + best.std()
    return max(lam for lam, row in zip(lams, fold_errors) if row.mean() <= threshold), threshold


def recall_at(scores, y, threshold):
    return recall_score(y, scores > threshold)


def oob_probability(n):
    return (1 - 1 / n) ** n
