import numpy as np


def effective_train_size(
    sizes: np.ndarray, errors: np.ndarray, n: int, k: int, cv: float
) -> tuple[float, float, float]:
    size = n * (k - 1) / k
    # np.interp needs its x values ascending, whichever way the curve is read.
    by_size, by_error = np.argsort(sizes), np.argsort(errors)
    measured, wanted = np.interp([size, n], sizes[by_size], errors[by_size])
    matched = np.interp(cv, errors[by_error], sizes[by_error], left=np.nan, right=np.nan)
    return size, float(measured - wanted), float(matched)
