import math

import numpy as np


def plain_loops(X, y, lams):
    n, p = X.shape
    dfs, aics, bics = [], [], []
    for lam in lams:
        inverse = np.linalg.inv(X.T @ X / n + (lam or 1e-8) * np.eye(p))
        w = inverse @ X.T @ y / n
        df = sum(row @ inverse @ row / n for row in X)
        rss = sum((label - row @ w) ** 2 for row, label in zip(X, y))
        dfs.append(df)
        aics.append(n * (math.log(rss) - math.log(n)) + 2 * df)
        bics.append(aics[-1] + (math.log(n) - 2) * df)
    return [dfs, aics, bics]


def singular_values(X, y, lams):
    n = len(y)
    U, s, _ = np.linalg.svd(X, full_matrices=False)
    kept = s**2 / (s**2 + n * np.asarray(lams)[:, None])
    rss = y @ y - (kept * (2 - kept)) @ (U.T @ y) ** 2
    df = kept.sum(axis=1)
    return np.stack([df, n * np.log(rss / n) + 2 * df, n * np.log(rss / n) + np.log(n) * df])


def extra_rows(X, y, lams):
    n, p = X.shape

    def row(lam):
        solver = np.linalg.pinv(np.vstack([X, math.sqrt(n * lam) * np.eye(p)]))[:, :n]
        df, misfit = np.sum(X.T * solver), 2 * n * np.log(np.linalg.norm(y - X @ solver @ y))
        return df, misfit + 2 * df - n * np.log(n), misfit + (df - n) * np.log(n)

    return tuple(zip(*map(row, lams)))
