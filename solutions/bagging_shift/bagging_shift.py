from collections import Counter
from collections.abc import Callable
from itertools import product

import numpy as np


def bagging_shift(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
) -> np.ndarray:
    n = len(y)
    # Draws that differ only in order give the same model, so each is fitted once.
    ways = Counter(tuple(sorted(draw)) for draw in product(range(n), repeat=n))
    predictions = [fit(X[rows], y[rows])(X_new) for rows in map(list, ways)]
    expected = np.average(predictions, axis=0, weights=list(ways.values()))
    shift: np.ndarray = expected - fit(X, y)(X_new)
    return shift
