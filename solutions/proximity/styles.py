import numpy as np


def plain_loops(leaves):
    rows = range(len(leaves[0]))
    return [[sum(tree[i] == tree[j] for tree in leaves) / len(leaves) for j in rows] for i in rows]


def leaf_by_leaf(leaves):
    trees, n = leaves.shape
    table = np.zeros((n, n))
    for tree in leaves:
        for leaf in set(tree):
            members = np.flatnonzero(tree == leaf)
            table[np.ix_(members, members)] += 1 / trees
    return table


def product_of_memberships(leaves):
    memberships = np.hstack([tree[:, None] == np.unique(tree) for tree in leaves]).astype(int)
    return tuple(memberships @ memberships.T / len(leaves))
