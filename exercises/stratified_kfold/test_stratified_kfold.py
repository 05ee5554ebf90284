import numpy as np
from stratified_kfold import stratified_kfold


def split(y, k, seed):
    folds = stratified_kfold(np.array(y), k, np.random.default_rng(seed))
    return sorted(sorted(int(row) for row in fold) for fold in folds)


def test_rare_class_in_every_fold():
    y = [0] * 9 + [1] * 3
    folds = split(y, 3, seed=0)
    assert sorted(np.concatenate(folds)) == list(range(12)), "모든 행이 한 번씩 나와야 합니다."
    rare = [sum(y[row] for row in fold) for fold in folds]
    assert rare == [1, 1, 1], "드문 갈래의 세 행이 세 겹에 하나씩 들어가야 합니다."


def test_spare_rows_go_to_different_folds():
    folds = split([0, 5, 0, 5, 5, 0], 2, seed=0)
    assert list(map(len, folds)) == [3, 3], "겹의 전체 크기도 차이가 1 이하여야 합니다."


def test_draws_from_rng():
    y = [0, 1] * 15
    assert split(y, 3, seed=0) == split(y, 3, seed=0), "rng가 같으면 답도 같아야 합니다."
    assert split(y, 3, seed=0) != split(y, 3, seed=1), "rng로 행을 섞어야 합니다."
