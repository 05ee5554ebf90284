from math import comb

import numpy as np


def best_of_many(values: np.ndarray) -> np.ndarray:
    descending, n = np.sort(values)[::-1], len(values)

    def expected_least(m: int) -> float:
        # A value is the least when the other m - 1 all come from the `above` values before it.
        subsets = comb(n, m)
        return float(descending @ [comb(above, m - 1) / subsets for above in range(n)])

    return np.array([expected_least(m) for m in range(1, n + 1)])
