import numpy as np


def plain_loops(trees, samples, X, y, perms):
    pairs = [(b, i) for b in range(len(trees)) for i in range(len(y)) if i not in samples[b]]
    drops = []
    for j in range(len(X[0])):
        lost = 0
        for b, i in pairs:
            row = list(X[i])
            lost += int(trees[b]([row])[0] > 0.5) == y[i]
            row[j] = X[perms[j][i]][j]
            lost -= int(int(trees[b]([row])[0] > 0.5) == y[i])
        drops.append(lost / len(pairs))
    return drops


def shuffles_and_restores(trees, samples, X, y, perms):
    bags = [np.setdiff1d(np.arange(len(y)), sample) for sample in samples]

    def error():
        wrong = sum(abs(tree(X[rows]).round() - y[rows]).sum() for tree, rows in zip(trees, bags))
        return wrong / sum(map(len, bags))

    baseline, drops = error(), []
    for j, perm in enumerate(perms):
        kept = X[:, j].copy()
        X[:, j] = kept[perm]
        drops.append(error() - baseline)
        X[:, j] = kept
    return tuple(drops)


def all_at_once(trees, samples, X, y, perms):
    n, p = X.shape
    tables = np.tile(X, (p + 1, 1, 1))
    tables[np.arange(p), :, np.arange(p)] = np.take_along_axis(X.T, perms, axis=1)
    preds = np.array([tree(tables.reshape(-1, p)).reshape(-1, n) for tree in trees])
    weights = (samples[:, :, None] != np.arange(n)).all(axis=1)
    scores = np.einsum("bjn,bn->j", 1.0 * ((preds > 0.5) == y), weights / weights.sum())
    return scores[-1] - scores[:-1]
