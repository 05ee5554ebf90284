import numpy as np


def group_bootstrap(groups: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    ids = np.unique(groups)
    drawn = ids[rng.integers(len(ids), size=len(ids))]
    times = (groups[:, None] == drawn).sum(axis=1)
    return np.repeat(np.arange(len(groups)), times), np.flatnonzero(times == 0)
