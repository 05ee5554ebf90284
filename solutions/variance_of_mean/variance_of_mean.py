import numpy as np


def variance_of_mean(cov: np.ndarray) -> tuple[float, float, float]:
    m = len(cov)
    variances = float(np.trace(cov))
    covariances = float(cov.sum()) - variances
    sigma2, mean_covariance = variances / m, covariances / (m * (m - 1))
    return variances / m**2, covariances / m**2, mean_covariance / sigma2
