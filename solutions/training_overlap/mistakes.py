import numpy as np


def _shares(folds, share=lambda mine, other, n: len(mine - other) / len(mine)):
    n = sum(map(len, folds))
    sets = [set(range(n)) - set(fold.tolist()) for fold in folds]
    return np.array([[share(mine, other, n) for other in sets] for mine in sets])


def _off_diagonal(folds):
    return 1 - np.eye(len(folds))


def equal_folds_formula(folds):
    """겹의 크기를 보지 않고 1/(k−1)을 채운 것 같습니다.
    강의의 그 식은 겹의 크기가 모두 같을 때만 맞습니다. 겹마다 행의 수를 세세요."""
    return _off_diagonal(folds) / (len(folds) - 1)


def shared_part(folds):
    """다른 부분이 아니라 겹치는 부분의 비율을 구한 것 같습니다.
    셀 것은 i번 학습 집합에는 있고 j번 학습 집합에는 없는 행입니다."""
    return 1 - _shares(folds)


def shared_part__zero_diagonal(folds):
    return (1 - _shares(folds)) * _off_diagonal(folds)


def divided_by_all_rows(folds):
    """전체 행의 수 n으로 나눈 것 같습니다.
    분모는 i번 겹의 학습 집합의 크기, 곧 n에서 i번 겹의 크기를 뺀 값입니다."""
    return _shares(folds, lambda mine, other, n: len(mine - other) / n)


def divided_by_the_other(folds):
    """j번 겹의 학습 집합의 크기로 나눈 것 같습니다.
    [i, j]는 i번 학습 집합 가운데의 비율이므로 분모도 i번 것입니다."""
    return _shares(folds, lambda mine, other, n: len(mine - other) / len(other))


def difference_reversed(folds):
    """j번 학습 집합에만 있는 행을 센 것 같습니다.
    i번 학습 집합에는 있고 j번 학습 집합에는 없는 행은 i번 겹이 아니라 j번 겹의 시험 행입니다."""
    return _shares(folds, lambda mine, other, n: len(other - mine) / len(mine))


def both_differences(folds):
    """어느 한쪽에만 있는 행을 양쪽 모두 센 것 같습니다.
    대칭차(^, np.setxor1d)가 아니라, i번 학습 집합에서 j번 것을 뺀 차집합만 셉니다."""
    return _shares(folds, lambda mine, other, n: len(mine ^ other) / len(mine))


def both_differences__over_the_union(folds):
    return _shares(folds, lambda mine, other, n: len(mine ^ other) / len(mine | other))


def compares_test_rows(folds):
    """학습 집합이 아니라 시험 겹끼리 견준 것 같습니다.
    시험 겹은 서로 겹치지 않아 늘 1이 나옵니다. 겹마다 나머지 겹을 합친 것을 견주세요."""
    return _off_diagonal(folds)


def diagonal_not_zero(folds):
    """대각선만 틀립니다.
    i와 j가 같으면 두 학습 집합이 똑같으므로 다른 부분의 비율은 0입니다."""
    sizes = np.array([len(fold) for fold in folds])
    return sizes / (sizes.sum() - sizes)[:, None]


def diagonal_not_zero__ones(folds):
    return _shares(folds) + np.eye(len(folds))


def assumes_symmetry(folds):
    """[i, j]와 [j, i]가 같다고 보고 절반만 계산한 것 같습니다.
    겹의 크기가 다르면 분자도 분모도 달라집니다. 모든 (i, j)를 따로 구하세요."""
    return np.triu(_shares(folds)) + np.triu(_shares(folds)).T


def assumes_symmetry__lower_half(folds):
    return np.tril(_shares(folds)) + np.tril(_shares(folds)).T


def assumes_symmetry__other_half_left_empty(folds):
    return np.triu(_shares(folds))


def counts_not_shares(folds):
    """비율이 아니라 행의 수를 돌려준 것 같습니다.
    i번 겹의 학습 집합의 크기로 나누세요."""
    return _shares(folds, lambda mine, other, n: len(mine - other))


def whole_numbers(folds):
    """비율의 소수 부분이 잘린 것 같습니다.
    //로 나누거나 정수 배열에 담으면 1보다 작은 값이 0이 됩니다."""
    return _shares(folds).astype(int)
