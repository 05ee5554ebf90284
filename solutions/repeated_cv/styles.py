import statistics

import numpy as np


def plain_loops(fit, X, y, splits):
    values = []
    for folds in splits:
        value = 0.0
        for fold in folds:
            train = [i for i in range(len(y)) if i not in fold]
            predict = fit([X[i] for i in train], [y[i] for i in train])
            value += sum((predict(X[[i]])[0] - y[i]) ** 2 for i in fold) / len(fold) / len(folds)
        values.append(float(value))
    return [statistics.fmean(values), statistics.pstdev(values), max(values) - min(values)]


def one_table_and_moments(fit, X, y, splits):
    table = np.empty((len(splits), len(splits[0])))
    for r, i in np.ndindex(table.shape):
        test, train = splits[r][i], np.concatenate(splits[r][:i] + splits[r][i + 1 :])
        table[r, i] = np.mean((fit(X[train], y[train])(X[test]) - y[test]) ** 2)
    values = table.mean(axis=1)
    std = np.sqrt(np.mean(values**2) - values.mean() ** 2)
    return np.array([table.mean(), std, values.max() - values.min()])


def from_pairwise_gaps(fit, X, y, splits):
    def error(test):
        predict = fit(np.delete(X, test, axis=0), np.delete(y, test))
        return np.square(predict(X) - y)[test].mean()

    values = np.array([np.mean([error(test) for test in reversed(folds)]) for folds in splits])
    gaps = values[:, None] - values
    return values.mean(), np.sqrt(np.mean(gaps**2) / 2), gaps.max()
