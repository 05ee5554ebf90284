import numpy as np


def plain_loops(fit, datasets, ks, X_new, y_new):
    def error(predict, X, y):
        return sum((a - b) ** 2 for a, b in zip(predict(X), y)) / len(y)

    true_error, sums = 0.0, [0.0] * len(ks)
    for X, y in datasets:
        true_error += error(fit(X, y), X_new, y_new) / len(datasets)
        for i, k in enumerate(ks):
            start = 0
            for fold in range(k):
                end = start + len(y) // k + (fold < len(y) % k)
                predict = fit([*X[:start], *X[end:]], [*y[:start], *y[end:]])
                sums[i] += error(predict, X[start:end], y[start:end]) / k
                start = end
    return [[total / len(datasets) - true_error for total in sums], true_error]


def paired_differences(fit, datasets, ks, X_new, y_new):
    truths = [np.mean((fit(X, y)(X_new) - y_new) ** 2) for X, y in datasets]

    def cv(X, y, k):
        owner = np.sort(np.arange(len(y)) % k)
        squares = [(fit(X[owner != f], y[owner != f])(X) - y)[owner == f] ** 2 for f in range(k)]
        return np.mean([s.mean() for s in squares])

    gaps = [[cv(*data, k) - truth for data, truth in zip(datasets, truths)] for k in ks]
    return np.mean(gaps, axis=1), np.mean(truths)


def splitting_the_data(fit, datasets, ks, X_new, y_new):
    true_error = np.mean((np.stack([fit(*data)(X_new) for data in datasets]) - y_new) ** 2)
    biases = {}
    for k in ks:
        errors = []
        for X, y in datasets:
            Xs, ys = np.array_split(X, k), np.array_split(y, k)
            for i in range(k):
                predict = fit(np.vstack(Xs[:i] + Xs[i + 1 :]), np.hstack(ys[:i] + ys[i + 1 :]))
                errors.append(np.square(predict(Xs[i]) - ys[i]).mean())
        biases[k] = np.mean(errors) - true_error
    return tuple(biases.values()), true_error
