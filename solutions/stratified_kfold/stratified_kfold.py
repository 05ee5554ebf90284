import numpy as np


def stratified_kfold(y: np.ndarray, k: int, rng: np.random.Generator) -> list[np.ndarray]:
    shuffled = rng.permutation(len(y))
    by_class = shuffled[y[shuffled].argsort(kind="stable")]
    # Dealt like cards: each class starts at the fold after the one where the last class stopped.
    return [by_class[fold::k] for fold in range(k)]
