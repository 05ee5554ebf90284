import numpy as np


def plain_loops(fit, X, y, lams, split):
    folds = split(X.shape[0])
    table = []
    for lam in lams:
        table.append([])
        for fold in folds:
            train = [i for i in range(len(y)) if i not in fold]
            predict = fit([X[i] for i in train], [y[i] for i in train], lam)
            table[-1].append(sum((predict(X[[i]])[0] - y[i]) ** 2 for i in fold) / len(fold))
    return table


def boolean_masks(fit, X, y, lams, split):
    masks = [np.isin(np.arange(len(y)), fold) for fold in split(n=np.int64(len(y)))]
    columns = [
        [np.average((fit(X[~test], y[~test], lam)(X) - y) ** 2, weights=test) for lam in lams]
        for test in masks
    ]
    return np.transpose(columns)


def splits_often_but_keeps_the_first(fit, X, y, lams, split):
    def error(lam, test):
        predict = fit(np.delete(X, test, axis=0), np.delete(y, test), lam)
        return np.linalg.norm(predict(X[test]) - y[test]) ** 2 / test.size

    first, *_ = (split(len(y)) for _ in range(20))
    return tuple(np.array([error(lam, test) for test in first]) for lam in lams)
