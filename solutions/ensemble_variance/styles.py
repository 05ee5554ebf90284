import math

import numpy as np


def counting_terms(rho, sigma2, m):
    if m == math.inf:
        return rho * sigma2
    total = 0
    for _ in range(m):
        total += sigma2 + (m - 1) * rho * sigma2
    return total / m**2


def covariance_matrix(rho, sigma2, m):
    if np.isinf(m):
        return np.array(rho * sigma2)
    correlations = np.full((m, m), rho)
    np.fill_diagonal(correlations, 1)
    return sigma2 * correlations.mean()


def effective_count(rho, sigma2, m):
    m = min(m, 10**15)
    return sigma2 / (m / (1 + (m - 1) * rho))
