import numpy as np


def plain_loops(fit, X, y, lams, outer_folds, inner_folds):
    def error(train, test, lam):
        predict = fit([X[i] for i in train], [y[i] for i in train], lam)
        return sum((predict(X[[i]])[0] - y[i]) ** 2 for i in test) / len(test)

    total, picks = 0.0, []
    for test, inner in zip(outer_folds, inner_folds):
        train = [i for i in range(len(y)) if i not in test]
        best, least = None, float("inf")
        for lam in lams:
            value = 0.0
            for fold in inner:
                value += error([i for i in train if i not in fold], fold, lam) / len(inner)
            if value < least:
                best, least = lam, value
        picks.append(best)
        total += error(train, test, best)
    return [total / len(outer_folds), tuple(picks)]


def renumbers_the_training_rows(fit, X, y, lams, outer_folds, inner_folds):
    def error(X, y, test, lam):
        predict = fit(np.delete(X, test, axis=0), np.delete(y, test), lam)
        return np.linalg.norm(predict(X[test]) - y[test]) ** 2 / test.size

    picks = np.empty(len(outer_folds))
    for i, inner in enumerate(inner_folds):
        rows = np.sort(np.concatenate(inner))
        local = [np.searchsorted(rows, fold) for fold in inner]
        table = [[error(X[rows], y[rows], fold, lam) for lam in lams] for fold in local]
        picks[i] = lams[np.mean(table, axis=0).argmin()]
    return np.mean([error(X, y, *pair) for pair in zip(outer_folds, picks)]), picks


def tuning_as_a_learner(fit, X, y, lams, outer_folds, inner_folds):
    def tuned(inner):
        masks = np.array([np.isin(np.arange(len(y)), fold) for fold in inner])
        pool = masks.any(axis=0)

        def value(lam):
            losses = [(fit(X[pool ^ m], y[pool ^ m], lam)(X) - y) ** 2 for m in masks]
            return np.average(losses, axis=1, weights=masks).mean()

        lam = sorted(lams, key=value)[0]
        return lam, fit(X[pool], y[pool], lam)

    picks, models = zip(*map(tuned, inner_folds))
    errors = [np.mean((model(X) - y)[test] ** 2) for model, test in zip(models, outer_folds)]
    return np.array(sum(errors) / len(errors)), list(picks)
