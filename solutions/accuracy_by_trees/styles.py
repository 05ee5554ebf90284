import numpy as np


def plain_loops(preds, y):
    totals, curve = [0.0] * len(y), []
    for count, tree in enumerate(preds.tolist(), start=1):
        totals = [total + value for total, value in zip(totals, tree)]
        hits = sum((2 * total > count) == (label == 1) for total, label in zip(totals, y))
        curve.append(hits / len(y))
    return curve


def every_prefix_afresh(preds, y):
    means = (preds[:count].mean(axis=0) for count in range(1, len(preds) + 1))
    return tuple(1 - np.abs(np.round(mean) - y).mean() for mean in means)


def running_mean(preds, y):
    mean, curve = np.zeros(len(y)), np.empty(len(preds))
    for b, tree in enumerate(preds):
        mean += (tree - mean) / (b + 1)
        curve[b] = np.count_nonzero((mean > 0.5) == y.astype(bool)) / len(y)
    return curve


def averaging_matrix(preds, y):
    weights = np.tri(len(preds))
    weights /= weights.sum(axis=1, keepdims=True)
    return np.where(weights @ preds > 0.5, y, 1 - y).mean(axis=1)
