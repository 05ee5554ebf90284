import numpy as np

CONCEPT = ["purity", "returns_share", "error_rate", "entropy", "count_for_share"]
EDGES = ["empty_not_handled", "assumes_both_labels", "bincount_of_floats"]


def _answer(y, *, empty=lambda: 0.0, share=np.mean, formula=lambda p: 2 * p * (1 - p)):
    if len(y) == 0:
        return empty()
    p = share(y)  # step: 1의 비율
    impurity = formula(p)  # step: 지니 불순도
    return float(impurity)


def empty_not_handled(y):
    """y가 비어 있을 때 0.0이 나오지 않습니다.
    빈 배열에서는 비율을 구할 수 없습니다. 계산하기 전에 비었는지부터 보고 0.0을 돌려주세요."""
    return _answer(y, empty=lambda: np.nan)


def empty_not_handled__division_by_zero(y):
    return _answer(y, empty=lambda: 0 / len(y))


def empty_not_handled__no_classes(y):
    return _answer(y, empty=lambda: 1.0)


def empty_not_handled__none(y):
    return _answer(y, empty=lambda: None)


def missing_factor_two(y):
    """p(1 − p)에 2를 곱하지 않은 것 같습니다.
    두 라벨이 다른 경우는 '1 다음 0'과 '0 다음 1'의 두 가지입니다. 반반일 때 0.5가 나와야 합니다."""
    return _answer(y, formula=lambda p: p * (1 - p))


def purity(y):
    """두 라벨이 같을 확률을 구한 것 같습니다.
    p² + (1 − p)²은 순수한 정도입니다. 불순도는 1에서 그 값을 뺀 것입니다."""
    return _answer(y, formula=lambda p: p**2 + (1 - p) ** 2)


def one_class_only(y):
    """1에서 한쪽 라벨의 비율만 제곱해 뺀 값이 나옵니다.
    지니 불순도는 0과 1을 맞바꿔도 같아야 합니다. 두 라벨의 몫이 식에 똑같이 들어가는지 확인하세요."""
    return _answer(y, formula=lambda p: 1 - p**2)


def one_class_only__zeros(y):
    return _answer(y, formula=lambda p: 1 - (1 - p) ** 2)


def returns_share(y):
    """돌려준 값이 한 라벨의 비율과 같습니다.
    돌려줄 값은 그 비율로 구한 2p(1 − p)입니다.
    if `1 - p`: 1 - p를 괄호로 묶지 않으면 곱셈이 먼저 계산됩니다."""
    return _answer(y, formula=lambda p: p)


def returns_share__of_zeros(y):
    return _answer(y, formula=lambda p: 1 - p)


def sign_of_second_square(y):
    """1에서 두 비율의 제곱 가운데 하나는 빼고 하나는 더한 것 같습니다.
    두 제곱을 모두 빼야 합니다. 부호와 괄호를 확인하세요."""
    return _answer(y, formula=lambda p: 1 - p**2 + (1 - p) ** 2)


def sign_of_second_square__zeros_first(y):
    return _answer(y, formula=lambda p: 1 - (1 - p) ** 2 + p**2)


def count_for_share(y):
    """비율 자리에 개수를 넣은 것 같습니다.
    비율은 개수를 전체 개수로 나눈, 0과 1 사이의 값입니다."""
    return _answer(y, share=np.sum)


def count_for_share__both_labels(y):
    return _answer(y, formula=lambda p: 2 * p * (1 - p) * len(y) ** 2)


def count_for_share__squares(y):
    return _answer(y, formula=lambda p: 1 - (p**2 + (1 - p) ** 2) * len(y) ** 2)


def divided_by_n_once(y):
    """돌려준 값이 지니 불순도의 n배입니다.
    두 번 뽑으므로 0의 개수와 1의 개수를 둘 다 n으로 나눠야 합니다."""
    return _answer(y, formula=lambda p: 2 * p * (1 - p) * len(y))


def share_of_wrong_total(y):
    """1의 개수를 전체 개수 n이 아닌 수로 나눈 것 같습니다.
    p는 y 전체에서 1이 차지하는 비율입니다."""
    return _answer(y, share=lambda y: y.sum() / (len(y) - 1))


def share_of_wrong_total__one_more(y):
    return _answer(y, share=lambda y: y.sum() / (len(y) + 1))


def share_of_wrong_total__zeros(y):
    return _answer(y, share=lambda y: y.sum() / np.sum(y == 0))


def one_label_skipped(y):
    """y의 첫 값이나 마지막 값을 세지 않은 것 같습니다.
    1의 개수는 y의 처음부터 끝까지 셉니다."""
    return _answer(y, share=lambda y: y[1:].sum() / len(y))


def one_label_skipped__last(y):
    return _answer(y, share=lambda y: y[:-1].sum() / len(y))


def floor_division(y):
    """0과 1이 섞여 있어도 늘 0이 나옵니다.
    섞여 있으면 p는 0과 1 사이의 소수이고, 불순도는 0보다 큽니다.
    if `//`: //는 소수점 아래를 버려서 p가 0 아니면 1이 됩니다."""
    return _answer(y, share=lambda y: y.sum() // len(y))


def error_rate(y):
    """적은 쪽 라벨의 비율을 돌려준 것 같습니다.
    그것은 다수결로 답했을 때의 오류율입니다. 지니 불순도는 두 비율을 곱해서 구합니다."""
    return _answer(y, formula=lambda p: min(p, 1 - p))


def entropy(y):
    """지니 불순도가 아니라 엔트로피를 구한 것 같습니다.
    둘 다 섞인 정도를 재지만 지니 불순도에는 로그가 들어가지 않습니다."""
    return _answer(y, formula=lambda p: -sum(q * np.log2(q) for q in (p, 1 - p) if q))


def entropy__natural_log(y):
    return _answer(y, formula=lambda p: -sum(q * np.log(q) for q in (p, 1 - p) if q))


def without_replacement(y):
    """뽑은 것을 도로 넣지 않을 때의 확률을 구한 것 같습니다.
    도로 넣고 다시 뽑으므로 두 번 모두 n − 1이 아니라 n으로 나눕니다."""
    return _answer(y, formula=lambda p: 2 * p * (1 - p) * len(y) / max(len(y) - 1, 1))


def rounded(y):
    """값을 반올림해서 돌려준 것 같습니다.
    반올림은 출력할 때만 하고, 계산한 값은 그대로 돌려주세요."""
    return round(_answer(y), 3)


def rounded__to_two(y):
    return round(_answer(y), 2)


def rounded__to_four(y):
    return round(_answer(y), 4)


def bincount_of_floats(y):
    """라벨이 실수(0.0, 1.0)로 들어올 때 멈춥니다.
    라벨은 정수일 수도 실수일 수도 있습니다. 정수만 받는 곳에는 정수로 바꿔 넘기세요.
    if `bincount`: np.bincount는 정수만 받습니다."""
    return _answer(y, share=lambda y: np.bincount(y, minlength=2)[1] / len(y))


def assumes_both_labels(y):
    """y에 0과 1이 둘 다 있다고 본 것 같습니다.
    라벨이 한 가지뿐이면 다른 라벨의 개수는 0이고, 불순도도 0입니다.
    if `unique`: np.unique는 y에 있는 라벨의 개수만 줍니다.
    if `bincount`: np.bincount는 y에 있는 가장 큰 라벨까지만 셉니다."""
    return _answer(y, share=lambda y: np.unique(y, return_counts=True)[1][1] / len(y))


def assumes_both_labels__unpacking(y):
    def share(y):
        zeros, ones = np.unique(y, return_counts=True)[1]
        return ones / (zeros + ones)

    return _answer(y, share=share)


def assumes_both_labels__no_ones(y):
    return _answer(y, share=lambda y: np.bincount(y.astype(int))[1] / len(y))
