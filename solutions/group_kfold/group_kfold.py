import numpy as np


def group_kfold(groups: np.ndarray, k: int, rng: np.random.Generator) -> list[np.ndarray]:
    ids = np.unique(groups)
    fold_of_group = rng.permutation(len(ids)) % k
    fold_of_row = fold_of_group[ids.searchsorted(groups)]
    rows = np.arange(len(groups))
    return [rows[fold_of_row == fold] for fold in range(k)]
