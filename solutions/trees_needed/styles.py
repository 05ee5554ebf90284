from fractions import Fraction

import numpy as np


def counting_up(rho, sigma2, target):
    if target < rho * sigma2 or (target == rho * sigma2 and rho < 1):
        return None
    m = 1
    while sigma2 * (1 + (m - 1) * rho) / m > target + 1e-12:
        m += 1
    return m


def every_count_at_once(rho, sigma2, target):
    counts = np.arange(1, 5001)
    variances = rho * sigma2 + (1 - rho) * sigma2 / counts
    reached = counts[(variances < target) | np.isclose(variances, target)]
    return reached[0] if reached.size else None


def exact_fractions(rho, sigma2, target):
    rho, share = Fraction(rho), Fraction(target) / Fraction(sigma2)
    if rho == 1:
        return 1.0 if share >= 1 else None
    return float(-((rho - 1) // (share - rho))) if share > rho else None
