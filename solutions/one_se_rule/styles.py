import math
import statistics

import numpy as np


def plain_loops(lams, fold_errors):
    rows = fold_errors.tolist()
    k = len(rows[0])
    means = [sum(row) / k for row in rows]
    best = 0
    for i in range(len(rows)):
        if means[i] < means[best]:
            best = i
    variance = sum((error - means[best]) ** 2 for error in rows[best]) / k
    threshold = means[best] + math.sqrt(variance / k)
    return [max(lam for lam, mean in zip(lams, means) if mean <= threshold), threshold]


def every_row_at_once(lams, fold_errors):
    means = fold_errors.mean(axis=1)
    second_moments = (fold_errors**2).mean(axis=1)
    errors = np.sqrt(np.maximum(second_moments - means**2, 0) / fold_errors.shape[1])
    threshold = (means + errors)[means.argmin()]
    return np.array([np.where(means <= threshold, lams, -np.inf).max(), threshold])


def from_the_largest_down(lams, fold_errors):
    best = min(fold_errors.tolist(), key=statistics.fmean)
    threshold = statistics.fmean(best) + statistics.pstdev(best) / len(best) ** 0.5
    for i in np.argsort(lams)[::-1]:
        if statistics.fmean(fold_errors[i]) <= threshold:
            return np.array(lams[i]), np.float64(threshold)
    raise AssertionError("the best candidate is always within its own threshold")
