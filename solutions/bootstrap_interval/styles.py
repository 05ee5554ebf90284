import numpy as np


def plain_loops(select, fit, X, y, samples, X_new, level):
    def quantile(values, share):
        values, position = sorted(values), share * (len(values) - 1)
        below = int(position)
        return values[below] + (position - below) * (values[below + 1] - values[below])

    intervals = []
    for again in (True, False):
        models = []
        for rows in samples:
            X_b, y_b = [X[i] for i in sorted(rows)], [y[i] for i in sorted(rows)]
            models.append(fit(X_b, y_b, select(X_b, y_b) if again else select(X, y)))
        columns = [[predict([row])[0] for predict in models] for row in X_new]
        intervals.append(
            [(quantile(c, 0.5 - level / 2), quantile(c, 0.5 + level / 2)) for c in columns]
        )
    return intervals


def percentiles(select, fit, X, y, samples, X_new, level):
    def interval(lams):
        table = np.column_stack([fit(X[s], y[s], lam)(X_new) for s, lam in zip(samples, lams)])
        return np.percentile(table, [50 * (1 - level), 50 * (1 + level)], axis=1).T

    return interval(select(X[s], y[s]) for s in samples), interval([select(X, y)] * len(samples))


def from_counts(select, fit, X, y, samples, X_new, level):
    table = np.empty((2, len(X_new), len(samples)))
    for b, rows in enumerate(samples):
        counts = np.bincount(rows, minlength=len(y))
        data = np.repeat(X, counts, axis=0), np.repeat(y, counts)
        table[:, :, b] = fit(*data, select(*data))(X_new), fit(*data, select(X, y))(X_new)
    grid, ends = np.linspace(-1, 1, len(samples)), [-level, level]
    return np.apply_along_axis(lambda values: np.interp(ends, grid, np.sort(values)), 2, table)
