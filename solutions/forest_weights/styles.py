import numpy as np


def plain_loops(leaves, samples, new_leaves):
    weights = [[0.0] * len(leaves[0]) for _ in new_leaves[0]]
    for leaf_of, sample, new in zip(leaves.tolist(), samples.tolist(), new_leaves.tolist()):
        for j, leaf in enumerate(new):
            members = [i for i in sample if leaf_of[i] == leaf]
            for i in members:
                weights[j][i] += 1 / len(members) / len(leaves)
    return weights


def predicting_unit_labels(leaves, samples, new_leaves):
    units = np.eye(leaves.shape[1])

    def predict(landings):
        trees = zip(leaves, samples, landings)
        return sum(units[rows[ids[rows] == leaf]].mean(axis=0) for ids, rows, leaf in trees)

    return tuple(predict(landings) / len(leaves) for landings in new_leaves.T)


def one_contraction(leaves, samples, new_leaves):
    counts = np.zeros(leaves.shape)
    np.add.at(counts, (np.arange(len(leaves))[:, None], samples), 1)
    same = (new_leaves[:, :, None] == leaves[:, None, :]).astype(float)
    sizes = np.einsum("bji,bi->bj", same, counts)
    return np.einsum("bji,bi,bj->ji", same, counts, 1 / sizes) / len(leaves)
