import numpy as np


def plain_loops(fit, select, X, y, folds, X_new, y_new):
    def error(seen, train, X_test, y_test):
        keep = sorted(select([X[i] for i in seen], [y[i] for i in seen]))
        predict = fit([[X[i, j] for j in keep] for i in train], [y[i] for i in train])
        guesses = predict([[row[j] for j in keep] for row in X_test])
        return sum((guess - label) ** 2 for guess, label in zip(guesses, y_test)) / len(y_test)

    rows, before, inside = range(len(y)), 0.0, 0.0
    for fold in folds:
        train = [i for i in rows if i not in fold]
        before += error(rows, train, X[fold], y[fold]) / len(folds)
        inside += error(train, train, X[fold], y[fold]) / len(folds)
    return [before, inside, error(rows, rows, X_new, y_new)]


def selection_as_part_of_the_learner(fit, select, X, y, folds, X_new, y_new):
    def pipeline(X, y):
        keep = select(X, y)
        predict = fit(X[:, keep], y)
        return lambda Z: predict(Z[:, keep])

    def cv(learn, X):
        masks = [np.isin(np.arange(len(y)), fold) for fold in folds]
        return np.mean([np.mean((learn(X[~m], y[~m])(X[m]) - y[m]) ** 2) for m in masks])

    true_error = np.mean((pipeline(X, y)(X_new) - y_new) ** 2)
    return cv(fit, X[:, select(X, y)]), cv(pipeline, X), true_error


def one_stacked_table(fit, select, X, y, folds, X_new, y_new):
    A, b, old = np.vstack([X, X_new]), np.append(y, y_new), np.arange(len(y))

    def error(seen, train, test):
        keep = select(A[seen], b[seen])
        predict = fit(A[np.ix_(train, keep)], b[train])
        return np.linalg.norm(predict(A[np.ix_(test, keep)]) - b[test]) ** 2 / len(test)

    pairs = [(np.setdiff1d(old, test), test) for test in folds]
    table = [[error(seen, train, test) for seen in (old, train)] for train, test in pairs]
    return np.append(np.mean(table, axis=0), error(old, old, np.arange(len(y), len(b))))
