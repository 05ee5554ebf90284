import numpy as np

CONCEPT = ["shared_part", "compares_test_rows", "assumes_symmetry__other_half_left_empty"]
EDGES = [
    "equal_folds_formula",
    "divided_by_the_other",
    "difference_reversed",
    "assumes_symmetry",
    "diagonal_not_zero",
    "rows_and_columns_swapped",
    "rows_counted_from_one_fold",
]


def _answer(
    folds,
    *,
    training=lambda rows, fold: rows - fold,
    count=lambda mine, other: len(mine - other),
    divisor=lambda mine, other, n: len(mine),
    miscount=0,
    diagonal=None,
):
    tests = [set(fold.tolist()) for fold in folds]
    n = sum(map(len, tests))
    sets = [training(set(range(n)), test) for test in tests]
    shares = np.empty((len(folds), len(folds)))
    for i, mine in enumerate(sets):
        for j, other in enumerate(sets):
            size = divisor(mine, other, n) + miscount  # step: 학습 집합의 크기
            only = count(mine, other)  # step: 다른 학습 집합에 없는 행의 수
            if i == j and diagonal:
                only = diagonal(len(tests[i]), size)
            share = only / size  # step: 다른 부분의 비율
            shares[i, j] = share
    return shares


def equal_folds_formula(folds):
    """겹의 크기를 보지 않고 1/(k−1)을 채운 것 같습니다.
    강의의 그 식은 겹의 크기가 모두 같을 때만 맞습니다. 겹마다 행의 수를 세세요."""
    return _answer([np.array([i]) for i in range(len(folds))])


def shared_part(folds):
    """다른 부분이 아니라 겹치는 부분의 비율을 구한 것 같습니다.
    셀 것은 i번 학습 집합에는 있고 j번 학습 집합에는 없는 행입니다."""
    return _answer(folds, count=lambda mine, other: len(mine & other))


def shared_part__zero_diagonal(folds):
    return _answer(
        folds, count=lambda mine, other: len(mine & other), diagonal=lambda fold, size: 0
    )


def divided_by_all_rows(folds):
    """전체 행의 수 n, 곧 두 학습 집합을 합친 크기로 나눈 것 같습니다.
    분모는 i번 겹의 학습 집합의 크기, 곧 n에서 i번 겹의 크기를 뺀 값입니다."""
    return _answer(folds, divisor=lambda mine, other, n: n)


def divided_by_the_other(folds):
    """j번 겹의 학습 집합의 크기로 나눈 것 같습니다.
    [i, j]는 i번 학습 집합 가운데의 비율이므로 분모도 i번 것입니다."""
    return _answer(folds, divisor=lambda mine, other, n: len(other))


def divided_by_the_fold(folds):
    """학습 집합이 아니라 시험 겹의 크기로 나눈 것 같습니다.
    분모는 i번 겹을 뺀 나머지 행의 수입니다."""
    return _answer(folds, divisor=lambda mine, other, n: n - len(mine))


def difference_reversed(folds):
    """j번 학습 집합에만 있는 행을 센 것 같습니다.
    i번 학습 집합에는 있고 j번 학습 집합에는 없는 행은 i번 겹이 아니라 j번 겹의 시험 행입니다."""
    return _answer(folds, count=lambda mine, other: len(other - mine))


def rows_and_columns_swapped(folds):
    """[i, j]에 들어갈 값이 [j, i]에 들어 있습니다.
    [i, j]는 i번 학습 집합 가운데 j번 학습 집합에 없는 행의 비율입니다."""
    return _answer(folds).T


def both_differences(folds):
    """어느 한쪽에만 있는 행을 양쪽 모두 센 것 같습니다.
    i번 학습 집합에는 있고 j번 학습 집합에는 없는 행만 셉니다.
    if `^`: ^는 양쪽의 차이를 모두 모읍니다.
    if `setxor1d`: np.setxor1d는 양쪽의 차이를 모두 모읍니다."""
    return _answer(folds, count=lambda mine, other: len(mine ^ other))


def both_differences__over_the_union(folds):
    return _answer(
        folds,
        count=lambda mine, other: len(mine ^ other),
        divisor=lambda mine, other, n: len(mine | other),
    )


def compares_test_rows(folds):
    """학습 집합이 아니라 시험 겹끼리 견준 것 같습니다.
    시험 겹은 서로 겹치지 않아 늘 1이 나옵니다. 겹마다 나머지 겹을 합친 것을 견주세요."""
    return _answer(folds, training=lambda rows, fold: fold)


def rows_counted_from_one_fold(folds):
    """전체 행의 수를 첫 겹의 크기의 k배로 본 것 같습니다.
    겹의 크기는 서로 다를 수 있습니다. 모든 겹의 크기를 더하세요."""
    return _answer(folds, miscount=len(folds) * len(folds[0]) - sum(map(len, folds)))


def last_row_not_counted(folds):
    """전체 행의 수를 하나 적게 센 것 같습니다.
    행 번호는 0부터 시작하므로 행의 수는 가장 큰 번호보다 1 큽니다."""
    return _answer(folds, miscount=np.int64(-1))


def last_row_not_counted__nor_trained_on(folds):
    return _answer(folds, training=lambda rows, fold: rows - fold - {max(rows)})


def diagonal_not_zero(folds):
    """대각선이 0이 아닙니다.
    i와 j가 같으면 두 학습 집합이 똑같으므로 다른 부분의 비율은 0입니다."""
    return _answer(folds, diagonal=lambda fold, size: fold)


def diagonal_not_zero__ones(folds):
    return _answer(folds, diagonal=lambda fold, size: size)


def assumes_symmetry(folds):
    """[i, j]와 [j, i]가 같다고 보고 절반만 계산한 것 같습니다.
    겹의 크기가 다르면 분자도 분모도 달라집니다. 모든 (i, j)를 따로 구하세요."""
    half = np.triu(_answer(folds))
    return half + np.triu(half, 1).T


def assumes_symmetry__lower_half(folds):
    half = np.tril(_answer(folds))
    return half + np.tril(half, -1).T


def assumes_symmetry__other_half_left_empty(folds):
    return np.triu(_answer(folds))


def counts_not_shares(folds):
    """비율이 아니라 행의 수를 돌려준 것 같습니다.
    i번 겹의 학습 집합의 크기로 나누세요."""
    return _answer(folds, divisor=lambda mine, other, n: 1)


def percentages(folds):
    """비율에 100을 곱해 돌려준 것 같습니다.
    비율은 0에서 1 사이의 값입니다."""
    return 100 * _answer(folds)


def whole_numbers(folds):
    """1보다 작은 비율이 모두 0이 됩니다.
    비율은 소수 부분까지 실수로 돌려줘야 합니다.
    if `//`: //는 소수 부분을 버립니다.
    if `int`: 정수 배열에 담으면 소수 부분이 잘립니다."""
    return _answer(folds).astype(int)


def rounded_shares(folds):
    """비율을 반올림해서 돌려준 것 같습니다.
    반올림은 출력할 때만 하고, 계산한 값은 그대로 돌려주세요."""
    return _answer(folds).round(2)


def rounded_shares__three_digits(folds):
    return _answer(folds).round(3)


def rounded_shares__four_digits(folds):
    return _answer(folds).round(4)
