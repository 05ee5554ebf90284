import numpy as np
from kfold_indices import kfold_indices


def split(n, k, seed):
    folds = kfold_indices(n, k, np.random.default_rng(seed))
    return sorted(sorted(int(row) for row in fold) for fold in folds)


def test_every_row_once_in_even_folds():
    folds = split(8, 3, seed=0)
    assert sorted(np.concatenate(folds)) == list(range(8)), "모든 행이 한 번씩 나와야 합니다."
    assert sorted(map(len, folds)) == [2, 3, 3], "겹의 크기 차이는 1 이하여야 합니다."


def test_draws_from_rng():
    assert split(30, 3, seed=0) == split(30, 3, seed=0), "rng가 같으면 답도 같아야 합니다."
    assert split(30, 3, seed=0) != split(30, 3, seed=1), "rng로 행을 섞어야 합니다."
