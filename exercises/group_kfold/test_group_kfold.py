import numpy as np
from group_kfold import group_kfold


def split(groups, k, seed):
    folds = group_kfold(np.array(groups), k, np.random.default_rng(seed))
    return sorted(sorted(int(row) for row in fold) for fold in folds)


def test_example():
    folds = split([7, -1, 7, 30, 7, -1], 3, seed=0)
    assert folds == [[0, 2, 4], [1, 5], [3]], "한 개체의 행 번호를 모두 한 겹에 담아야 합니다."


def test_even_numbers_of_groups():
    groups = [0, 0, 0, 0, 1, 2, 3, 4]
    counts = [len({groups[row] for row in fold}) for fold in split(groups, 3, seed=0)]
    assert sorted(counts) == [1, 2, 2], "겹에 든 개체의 수는 차이가 1 이하여야 합니다."


def test_draws_from_rng():
    groups = list(range(30)) * 2
    assert split(groups, 3, seed=0) == split(groups, 3, seed=0), "rng가 같으면 답도 같아야 합니다."
    assert split(groups, 3, seed=0) != split(groups, 3, seed=1), "rng로 개체를 섞어야 합니다."
