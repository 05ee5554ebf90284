from bisect import bisect_right

import numpy as np


def plain_loops(scores, y, threshold):
    found = missed = 0
    for score, label in zip(scores, y):
        if label and score > threshold:
            found += 1
        elif label:
            missed += 1
    return found / (found + missed) if found else 0


def dot_product(scores, y, threshold):
    return np.array(y @ (scores - threshold > 0) / max(y.sum(), 1))


def one_minus_the_missed(scores, y, threshold):
    positives = sorted(scores[np.flatnonzero(y)])
    return 1 - bisect_right(positives, threshold) / len(positives) if positives else 0.0
