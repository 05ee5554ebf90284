import numpy as np


def plain_loops(cv_errors, inner_errors, outer_errors, true_errors):
    flat_gap = nested_gap = 0.0
    for r, cv in enumerate(cv_errors.tolist()):
        truth = true_errors[r][cv.index(min(cv))]
        nested = 0.0
        for inner, outer in zip(inner_errors[r].tolist(), outer_errors[r]):
            nested += outer[inner.index(min(inner))] / len(outer_errors[r])
        flat_gap += (min(cv) - truth) / len(cv_errors)
        nested_gap += (nested - truth) / len(cv_errors)
    return [flat_gap, nested_gap]


def one_hot_weights(cv_errors, inner_errors, outer_errors, true_errors):
    repeats, k, candidates = inner_errors.shape
    flat, inner = (np.eye(candidates)[e.argmin(axis=-1)] for e in (cv_errors, inner_errors))
    totals = np.array([np.sum(flat * cv_errors), np.sum(inner * outer_errors) / k])
    return (totals - np.sum(flat * true_errors)) / repeats


def fancy_indexing(cv_errors, inner_errors, outer_errors, true_errors):
    r, i = np.indices(inner_errors.shape[:2])
    truth = true_errors[np.arange(len(cv_errors)), cv_errors.argmin(axis=1)]
    nested = outer_errors[r, i, np.argsort(inner_errors, kind="stable")[..., 0]].mean(axis=1)
    return np.mean(cv_errors.min(axis=1) - truth), np.mean(nested - truth)
