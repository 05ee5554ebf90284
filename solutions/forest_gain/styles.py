import numpy as np


def plain_loops(preds, y):
    def accuracy(scores):
        return sum(int(score > 0.5) == label for score, label in zip(scores, y)) / len(y)

    single, forest = [], []
    for trees in preds.tolist():
        single.append(sum(map(accuracy, trees)) / len(trees))
        forest.append(accuracy([sum(values) / len(values) for values in zip(*trees)]))
    return [single, forest, [many - one for one, many in zip(single, forest)]]


def from_error_rates(preds, y):
    tree_errors = np.abs(np.round(preds) - y).mean(axis=(1, 2))
    forest_errors = np.abs(np.round(preds.mean(axis=1)) - y).mean(axis=1)
    return np.array([1 - tree_errors, 1 - forest_errors, tree_errors - forest_errors])


def one_depth_at_a_time(preds, y):
    rows = []
    for trees in preds:
        one = np.mean((trees > 0.5) == (y == 1))
        many = np.mean(((trees - 0.5).sum(axis=0) > 0) == (y == 1))
        rows.append((one, many, many - one))
    return tuple(zip(*rows))
