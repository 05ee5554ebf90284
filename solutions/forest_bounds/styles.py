import math

import numpy as np


def plain_loops(trees, X):
    totals, low, high = [0.0] * len(X), 0.0, 0.0
    for tree in trees:
        for i, row in enumerate(X.tolist()):
            node = tree
            while "left" in node:
                node = node["right" if row[node["column"]] > node["threshold"] else "left"]
            totals[i] += node["value"] / len(trees)
        least, most, waiting = math.inf, -math.inf, [tree]
        while waiting:
            node = waiting.pop()
            if "left" in node:
                waiting += [node["left"], node["right"]]
            else:
                least, most = min(least, node["value"]), max(most, node["value"])
        low, high = low + least / len(trees), high + most / len(trees)
    return [totals, low, high]


def one_recursion(trees, X):
    def walk(node):
        if len(node) == 1:
            return np.full(len(X), node["value"]), node["value"], node["value"]
        left, right = walk(node["left"]), walk(node["right"])
        values = np.where(X[:, node["column"]] <= node["threshold"], left[0], right[0])
        return values, min(left[1], right[1]), max(left[2], right[2])

    return tuple(np.mean(part, axis=0) for part in zip(*map(walk, trees)))


def a_mask_for_each_leaf(trees, X):
    def regions(node, mask):
        if "value" in node:
            yield node["value"], mask
        else:
            is_left = X[:, node["column"]] <= node["threshold"]
            yield from regions(node["left"], mask & is_left)
            yield from regions(node["right"], mask & ~is_left)

    total, ends = np.zeros(len(X)), np.zeros(2)
    for tree in trees:
        values, masks = zip(*regions(tree, np.ones(len(X), dtype=bool)))
        total += np.array(values) @ np.array(masks)
        ends += np.sort(values)[[0, -1]]
    return total / len(trees), *(ends / len(trees))
