import numpy as np


def plain_loops(impurity, X, y, columns, positions):
    best, labels = None, y.tolist()
    for i in range(len(columns)):
        values = [row[columns[i]] for row in X.tolist()]
        t = (1 - positions[i]) * min(values) + positions[i] * max(values)
        left = [label for value, label in zip(values, labels) if value <= t]
        right = [label for value, label in zip(values, labels) if value > t]
        if left and right:
            gain = sum(len(s) / len(y) * (impurity(labels) - impurity(s)) for s in (left, right))
            if best is None or gain > best[2]:
                best = [columns[i], t, gain]
    return best


def every_column_at_once(impurity, X, y, columns, positions):
    drawn = X[:, columns]
    spans = np.ptp(drawn, axis=0)
    if not spans.any():
        return None
    thresholds = drawn.max(axis=0) - (1 - positions) * spans
    after = [
        m.mean() * impurity(y[m]) + (1 - m.mean()) * impurity(y[~m])
        for m in (drawn <= thresholds).T
    ]
    i = np.where(spans > 0, after, np.inf).argmin()
    return np.array([columns[i], thresholds[i], impurity(y) - after[i]])


def sorted_rows(impurity, X, y, columns, positions):
    found = []
    for rank, (j, position) in enumerate(zip(columns, positions)):
        order = np.argsort(X[:, j])
        values = X[order, j]
        if len(set(values)) > 1:
            t = np.interp(position, [0, 1], values[[0, -1]])
            sides = np.split(y[order], [np.searchsorted(values, t, side="right")])
            found.append(
                (np.average(list(map(impurity, sides)), weights=list(map(len, sides))), rank, j, t)
            )
    if not found:
        return None
    after, _, j, t = min(found)
    return j, t, impurity(y) - after
