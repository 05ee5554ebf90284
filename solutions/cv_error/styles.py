import numpy as np


def plain_loops(fit, X, y, folds):
    total = 0.0
    for fold in folds:
        train = [i for i in range(len(y)) if i not in fold]
        predict = fit([X[i] for i in train], [y[i] for i in train])
        for i in fold:
            total += (predict(X[[i]])[0] - y[i]) ** 2 / len(fold)
    return total / len(folds)


def boolean_masks(fit, X, y, folds):
    owner = np.empty(len(y), dtype=int)
    for number, fold in enumerate(folds):
        owner[fold] = number
    predictions = np.empty(len(y))
    for number in range(len(folds)):
        test = owner == number
        predictions[test] = fit(X[~test], y[~test])(X)[test]
    return np.mean(np.bincount(owner, (predictions - y) ** 2) / np.bincount(owner))


def deleting_rows(fit, X, y, folds):
    def error(test):
        predict = fit(np.delete(X, test, axis=0), np.delete(y, test))
        return np.linalg.norm(predict(X[test]) - y[test]) ** 2 / test.size

    return np.array(sum(map(error, reversed(folds))) / len(folds))
