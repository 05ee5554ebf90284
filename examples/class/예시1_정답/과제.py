"""예시 답안: 기본 문제 18개를 한 파일에 모두 맞게 풀었습니다."""

import itertools

import numpy as np


def gini(y):
    ones = sum(y)
    return 2 * ones * (len(y) - ones) / len(y) ** 2 if len(y) else 0.0


def best_split(X, y, min_leaf):
    candidates = []
    for j, column in enumerate(X.T):
        for t in set(column):
            left, right = y[column <= t], y[column > t]
            if min(len(left), len(right)) >= min_leaf:
                candidates.append((len(left) * gini(left) + len(right) * gini(right), j, t))
    return min(candidates)[1:] if candidates else None


def kfold_indices(n, k, rng):
    return np.array_split(rng.permutation(n), k)


def group_kfold(groups, k, rng):
    parts = np.array_split(rng.permutation(np.unique(groups)), k)
    return [np.flatnonzero(np.isin(groups, part)) for part in parts]


def stratified_kfold(y, k, rng):
    rows = sorted(rng.permutation(len(y)), key=lambda row: y[row])
    return [rows[i::k] for i in range(k)]


def pairs_of(folds):
    """겹마다 (학습 줄, 시험 줄)을 줍니다."""
    everything = np.concatenate(folds)
    return [(everything[~np.isin(everything, test)], test) for test in folds]


def error_on(fit, X, y, train, test, *lam):
    return np.mean((fit(X[train], y[train], *lam)(X[test]) - y[test]) ** 2)


def cv_error(fit, X, y, folds):
    return np.mean([error_on(fit, X, y, *pair) for pair in pairs_of(folds)])


def error_table(fit, X, y, lams, folds):
    pairs = pairs_of(folds)
    return np.array([[error_on(fit, X, y, *pair, lam) for pair in pairs] for lam in lams])


def cv_curve(fit, X, y, lams, split):
    return error_table(fit, X, y, lams, split(len(y)))


def cv_with_selection(fit, X, y, folds, m):
    errors = []
    for train, test in pairs_of(folds):
        strength = abs((y[train] - y[train].mean()) @ X[train])
        errors.append(error_on(fit, X[:, strength.argsort()[-m:]], y, train, test))
    return np.mean(errors)


def nested_cv(fit, X, y, lams, outer_folds, inner_folds):
    picks = [lams[error_table(fit, X, y, lams, inner).mean(1).argmin()] for inner in inner_folds]
    errors = [error_on(fit, X, y, *pair, lam) for pair, lam in zip(pairs_of(outer_folds), picks)]
    return np.mean(errors), picks


def one_se_rule(lams, fold_errors):
    means, k = fold_errors.mean(1), fold_errors.shape[1]
    threshold = means.min() + np.sqrt(fold_errors[means.argmin()].var() / k)
    return max(itertools.compress(lams, means <= threshold)), threshold


def ensemble_variance(rho, sigma2, m):
    return sigma2 * (rho + (1 - rho) / m)


def oob_probability(n):
    return ((n - 1) / n) ** n


def mean_tree_correlation(preds):
    pairs = list(itertools.combinations(preds, 2))
    return sum(np.corrcoef(a, b)[0, 1] for a, b in pairs if a.std() and b.std()) / len(pairs)


def oob_accuracy(preds, samples, y):
    hits = []
    for i in range(len(y)):
        votes = [preds[b, i] for b in range(len(preds)) if i not in samples[b]]
        if votes:
            hits.append((sum(votes) / len(votes) > 0.5) == y[i])
    return sum(hits) / len(hits) if hits else float("nan")


def recall_at(scores, y, threshold):
    return np.sum(scores[y == 1] > threshold) / max(y.sum(), 1)


def bias_variance(preds, truth):
    center = preds.mean(0)
    return np.mean((center - truth) ** 2), np.mean((preds - center) ** 2)


def permutation_importance(trees, samples, X, y, perms):
    unseen = [~np.isin(range(len(y)), sample) for sample in samples]

    def score(data):
        return np.mean(np.array([(tree(data) > 0.5) == y for tree in trees])[np.array(unseen)])

    drops = []
    for j, perm in enumerate(perms):
        shuffled = X.copy()
        shuffled[:, j] = X[perm, j]
        drops.append(score(X) - score(shuffled))
    return drops


def proximity(leaves):
    return sum(np.equal.outer(tree, tree) for tree in leaves) / len(leaves)
