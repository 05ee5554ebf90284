import numpy as np


def plain_loops(fit, X, y, samples, X_new):
    totals = [0.0] * len(X_new)
    for rows in samples.tolist():
        predict = fit([X[i] for i in rows], [y[i] for i in rows])
        for i, row in enumerate(X_new):
            totals[i] += float(predict([row])[0])
    return [total / len(samples) for total in totals]


def from_counts(fit, X, y, samples, X_new):
    mean = np.zeros(len(X_new))
    for b, rows in enumerate(samples):
        counts = np.bincount(rows, minlength=len(y))
        predict = fit(np.repeat(X, counts, axis=0), np.repeat(y, counts))
        mean += (predict(X_new) - mean) / (b + 1)
    return mean


def all_samples_at_once(fit, X, y, samples, X_new):
    table = np.column_stack([tree(X_new) for tree in map(fit, X[samples], y[samples])])
    return tuple(table @ np.full(len(samples), 1 / len(samples)))
