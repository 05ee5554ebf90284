import numpy as np


def gain_times_rows(impurity, trees, samples, X, y):
    def gains(node, X, y):
        found = np.zeros(X.shape[1])
        if "column" not in node:
            return found
        m = X[:, node["column"]] <= node["threshold"]
        gain = impurity(y) - m.mean() * impurity(y[m]) - (~m).mean() * impurity(y[~m])
        found[node["column"]] = gain * len(y) / samples.shape[1]
        return found + gains(node["right"], X[~m], y[~m]) + gains(node["left"], X[m], y[m])

    mean = np.mean([gains(tree, X[rows], y[rows]) for tree, rows in zip(trees, samples)], axis=0)
    return mean / mean.sum()


def stack_in_plain_loops(impurity, trees, samples, X, y):
    totals, waiting = [0.0] * len(X[0]), list(zip(trees, samples.tolist()))
    while waiting:
        node, rows = waiting.pop()
        if "left" in node:
            j = node["column"]
            totals[j] += len(rows) * impurity([y[i] for i in rows])
            for side in ("left", "right"):
                part = [i for i in rows if (X[i][j] > node["threshold"]) == (side == "right")]
                totals[j] -= len(part) * impurity([y[i] for i in part])
                waiting.append((node[side], part))
    return [total / sum(totals) for total in totals]


def counts_as_weights(impurity, trees, samples, X, y):
    def splits(node, counts):
        if len(node) > 1:
            left = counts * (X[:, node["column"]] <= node["threshold"])
            whole, a, b = (c.sum() * impurity(y.repeat(c)) for c in (counts, left, counts - left))
            yield node["column"], max(whole - a - b, 0)
            yield from splits(node["left"], left)
            yield from splits(node["right"], counts - left)

    counts = [np.bincount(rows, minlength=len(y)) for rows in samples]
    columns, gains = zip(*(split for pair in zip(trees, counts) for split in splits(*pair)))
    return tuple(np.bincount(columns, gains, X.shape[1]) / sum(gains))
