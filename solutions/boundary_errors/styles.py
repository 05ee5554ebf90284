import math

import numpy as np


def plain_loops(scores, X, w, b):
    distances = []
    for score, row in zip(scores.tolist(), X.tolist()):
        margin = sum(value * weight for value, weight in zip(row, w.tolist())) + b
        if round(score) != (1 if margin >= 0 else 0):
            distances.append(abs(margin) / math.hypot(*w))
    return [len(distances) / len(X), sum(distances) / len(distances) if distances else 0]


def unit_normal_first(scores, X, w, b):
    length = np.sqrt(np.sum(w**2))
    along_choice = np.where(scores > 0.5, 1, -1) * (X @ (w / length) + b / length)
    count = np.count_nonzero(along_choice < 0)
    return np.array([count / len(X), np.maximum(-along_choice, 0).sum() / max(count, 1)])


def projecting_onto_the_boundary(scores, X, w, b):
    wrong = X[np.logical_xor(scores > 0.5, X.dot(w) > -b)]
    steps = np.outer((wrong.dot(w) + b) / w.dot(w), w)
    return len(wrong) / len(X), np.linalg.norm(steps, axis=1).mean() if len(wrong) else 0.0
