import numpy as np


def plain_loops(fit, X, y, lams, splits):
    def value(lam, folds):
        total = 0.0
        for fold in folds:
            train = [i for i in range(len(y)) if i not in fold]
            predict = fit([X[i] for i in train], [y[i] for i in train], lam)
            for i in fold:
                total += (predict(X[[i]])[0] - y[i]) ** 2 / len(fold)
        return total / len(folds)

    def pick(values):
        return lams[values.index(min(values))]

    fresh = [value(lam, folds) for lam, folds in zip(lams, splits)]
    return [fresh, pick(fresh), [pick([value(lam, folds) for lam in lams]) for folds in splits]]


def one_cube(fit, X, y, lams, splits):
    cube = np.empty((len(lams), len(splits), len(splits[0])))
    for i, s, j in np.ndindex(cube.shape):
        test = np.isin(np.arange(len(y)), splits[s][j])
        losses = (fit(X[~test], y[~test], lams[i])(X) - y) ** 2
        cube[i, s, j] = np.average(losses, weights=test)
    table, lams = cube.mean(axis=2), np.asarray(lams)
    return table.diagonal(), lams[table.diagonal().argmin()], lams[table.argmin(axis=0)]


def dictionaries(fit, X, y, lams, splits):
    def error(lam, test):
        predict = fit(np.delete(X, test, axis=0), np.delete(y, test), lam)
        return np.square(predict(X[test]) - y[test]).mean()

    curves = [{lam: np.mean([error(lam, t) for t in folds]) for lam in lams} for folds in splits]
    fresh = {lam: curve[lam] for lam, curve in zip(lams, curves)}
    first, *rest = (min(curve, key=curve.get) for curve in [fresh, *curves])
    return tuple(fresh.values()), first, tuple(rest)
