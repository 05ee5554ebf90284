import numpy as np


def kfold_indices(n: int, k: int, rng: np.random.Generator) -> list[np.ndarray]:
    shuffled = rng.permutation(n)
    return [shuffled[fold::k] for fold in range(k)]
