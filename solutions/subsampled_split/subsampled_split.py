from collections.abc import Callable

import numpy as np


def subsampled_split(
    search: Callable[[int], tuple[float, float]], p: int, mtry: int, rng: np.random.Generator
) -> tuple[int, float] | None:
    best, most = None, 0.0
    for j in rng.choice(p, mtry, replace=False).tolist():
        gain, t = search(j)
        if gain > most:
            best, most = (j, t), gain
    return best
