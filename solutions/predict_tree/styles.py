import numpy as np


def both_sides_at_once(tree, X):
    if "column" not in tree:
        return np.full(len(X), tree["value"])
    left, right = both_sides_at_once(tree["left"], X), both_sides_at_once(tree["right"], X)
    return np.where(X[:, tree["column"]] > tree["threshold"], right, left)


def recursion_per_row(tree, X):
    def walk(node, row):
        if len(node) == 1:
            return node["value"]
        return walk(node[("left", "right")[row[node["column"]] > node["threshold"]]], row)

    return [walk(tree, row) for row in X.tolist()]


def stack_of_row_numbers(tree, X):
    values, waiting = np.empty(len(X)), [(tree, np.arange(len(X)))]
    while waiting:
        node, rows = waiting.pop()
        if node.get("left") is None:
            values[rows] = node["value"]
        else:
            is_left = X[rows, node["column"]] <= node["threshold"]
            waiting += [(node["left"], rows[is_left]), (node["right"], rows[~is_left])]
    return tuple(values)
