import statistics

import numpy as np


def plain_loops(preds, truth):
    bias2 = variance = 0
    for i in range(len(truth)):
        values = [float(row[i]) for row in preds]
        bias2 += (statistics.fmean(values) - truth[i]) ** 2 / len(truth)
        variance += statistics.pvariance(values) / len(truth)
    return [bias2, variance]


def what_is_left_of_the_error(preds, truth):
    variance = np.mean(preds**2) - np.mean(preds.mean(axis=0) ** 2)
    return np.array([np.mean((preds - truth) ** 2) - variance, variance])


def pairs_of_repeats(preds, truth):
    errors = preds - truth
    return np.mean(errors @ errors.T) / len(truth), np.mean((preds[:, None] - preds) ** 2) / 2
