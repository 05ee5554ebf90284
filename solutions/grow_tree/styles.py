import numpy as np


def counting_up_with_row_numbers(find_split, X, y, max_depth, min_leaf):
    def build(rows, depth):
        split = find_split(X[rows], y[rows], min_leaf)
        if split is None or depth >= max_depth or len(np.unique(y[rows])) == 1:
            return {"value": y[rows].mean()}
        values = X[rows, split[0]]
        right = build(rows[values > split[1]], depth + 1)
        left = build(rows[values <= split[1]], depth + 1)
        return {"right": right, "left": left, "threshold": split[1], "column": np.int64(split[0])}

    return build(np.arange(len(y))[::-1], 0)


def level_by_level(find_split, X, y, max_depth, min_leaf):
    root = {}
    queue = [(root, X, y, max_depth)]
    for node, rows, labels, budget in queue:
        may_split = budget and len(labels) >= 2 * min_leaf and labels.var() > 0
        if split := may_split and find_split(rows, labels, min_leaf=min_leaf):
            node.update(column=split[0], threshold=split[1], left={}, right={})
            left = rows[:, split[0]] <= split[1]
            queue.append((node["left"], rows[left], labels[left], budget - 1))
            queue.append((node["right"], rows[~left], labels[~left], budget - 1))
        else:
            node["value"] = np.mean(labels == 1)
    return root


def plain_lists(find_split, X, y, max_depth, min_leaf):
    split = find_split(X, y, min_leaf) if max_depth > 0 and len(set(y)) > 1 else None
    if not split:
        return {"value": sum(y) / len(y)}
    j, t = split
    tree = {"column": j, "threshold": t}
    for side in ("left", "right"):
        pairs = [(row, label) for row, label in zip(X, y) if (row[j] <= t) == (side == "left")]
        tree[side] = plain_lists(find_split, *zip(*pairs), max_depth - 1, min_leaf)
    return tree
