import numpy as np


def sets_in_plain_loops(folds):
    rows = {int(row) for fold in folds for row in fold}
    training = [rows - set(fold) for fold in folds]
    return [[len(mine - other) / len(mine) for other in training] for mine in training]


def membership_matrix(folds):
    trains_on = np.ones((len(folds), sum(map(len, folds))))
    for i, fold in enumerate(folds):
        trains_on[i, fold] = 0
    return 1 - trains_on @ trains_on.T / trains_on.sum(axis=1, keepdims=True)


def looking_each_row_up(folds):
    training = [np.concatenate(folds[:i] + folds[i + 1 :]) for i in range(len(folds))]
    return tuple(np.array([np.mean(~np.isin(a, b)) for b in training]) for a in training)
