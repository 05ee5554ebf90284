def ensemble_variance(rho: float, sigma2: float, m: float) -> float:
    shared, own = rho * sigma2, (1 - rho) * sigma2
    return float(shared + own / m)
