import numpy as np


def plain_loops(cov):
    m = len(cov)
    diagonal = off_diagonal = 0.0
    for i in range(m):
        diagonal += cov[i][i] / m / m
        for j in range(i):
            off_diagonal += 2 * cov[i][j] / m / m
    return [diagonal, off_diagonal, off_diagonal / diagonal / (m - 1)]


def solving_the_formula(cov):
    m, sigma2 = len(cov), np.diag(cov).mean()
    weights = np.full(m, 1 / m)
    variance = weights @ cov @ weights
    rho = (variance - sigma2 / m) / (sigma2 - sigma2 / m)
    return np.array([sigma2 / m, variance - sigma2 / m, rho])


def with_a_mask(cov):
    is_own = np.eye(len(cov), dtype=bool)
    rho = cov[~is_own].mean() / cov[is_own].mean()
    return (cov * is_own).mean(), (cov * ~is_own).mean(), rho
