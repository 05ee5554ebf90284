import math

import numpy as np


def plain_loops(preds, samples, y):
    right = scored = 0
    for i in range(len(y)):
        values = [preds[b][i] for b in range(len(preds)) if i not in samples[b]]
        if values:
            scored += 1
            right += int(sum(value / len(values) for value in values) > 0.5) == y[i]
    return right / scored if scored else math.nan


def margins_tree_by_tree(preds, samples, y):
    margins, counts = np.zeros(len(y)), np.zeros(len(y))
    for tree, sample in zip(preds[::-1], samples[::-1]):
        rows = np.setdiff1d(np.arange(len(y)), sample)
        margins[rows] += 2 * tree[rows] - 1
        counts[rows] += 1
    return 1 - np.abs((margins > 0) - y)[counts > 0].mean() if counts.any() else np.nan


@np.errstate(invalid="ignore")
def _divide(a, b):
    return a / b


def hidden_behind_nan(preds, samples, y):
    hidden = preds.astype(float)
    np.put_along_axis(hidden, samples, np.nan, axis=1)
    means = _divide(np.nansum(hidden, axis=0), np.isfinite(hidden).sum(axis=0))
    return np.array(_divide(np.sum(np.round(means) == y), np.sum(~np.isnan(means))))
