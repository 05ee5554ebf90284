import numpy as np


def _impurity(y, formula=lambda p: 2 * p * (1 - p), share=np.mean, empty=0.0):
    return formula(share(y)) if len(y) else empty


def empty_not_handled(y):
    """y가 비어 있을 때 0.0이 나오지 않습니다.
    빈 배열에서는 비율을 구할 수 없습니다. 계산하기 전에 len(y) == 0인지부터 보고 0.0을 돌려주세요."""
    return _impurity(y, empty=np.nan)


def empty_not_handled__division_by_zero(y):
    p = sum(y.tolist()) / len(y)
    return 2 * p * (1 - p)


def empty_not_handled__no_classes(y):
    return _impurity(y, empty=1.0)


def empty_not_handled__none(y):
    return _impurity(y, empty=None)


def missing_factor_two(y):
    """p(1 − p)에 2를 곱하지 않은 것 같습니다.
    두 라벨이 다른 경우는 '1 다음 0'과 '0 다음 1'의 두 가지입니다. 반반일 때 0.5가 나와야 합니다."""
    return _impurity(y, lambda p: p * (1 - p))


def purity(y):
    """두 라벨이 같을 확률을 구한 것 같습니다.
    p² + (1 − p)²은 순수한 정도입니다. 불순도는 1에서 그 값을 뺀 것입니다."""
    return _impurity(y, lambda p: p**2 + (1 - p) ** 2)


def one_class_only(y):
    """1에서 한쪽 라벨의 비율만 제곱해 뺀 것 같습니다.
    제곱을 빼는 식으로 쓰려면 두 라벨의 몫을 모두 빼야 합니다. 1 − p² − (1 − p)²입니다."""
    return _impurity(y, lambda p: 1 - p**2)


def one_class_only__zeros(y):
    return _impurity(y, lambda p: 1 - (1 - p) ** 2)


def returns_share(y):
    """돌려준 값이 1의 비율 p와 같습니다.
    p를 2 * p * (1 - p)에 넣은 값을 돌려주세요. 괄호를 빼고 2 * p * 1 - p로 써도 p가 나옵니다."""
    return _impurity(y, lambda p: p)


def sign_of_second_square(y):
    """1 − p² 뒤에서 (1 − p)²을 빼지 않고 더한 것 같습니다.
    두 제곱을 모두 빼야 합니다. 1 - (p**2 + (1 - p)**2)처럼 괄호로 묶으세요."""
    return _impurity(y, lambda p: 1 - p**2 + (1 - p) ** 2)


def count_for_share(y):
    """1의 비율 자리에 1의 개수를 넣은 것 같습니다.
    p는 0과 1 사이의 값입니다. 개수를 len(y)로 나누세요."""
    return _impurity(y, share=np.sum)


def floor_division(y):
    """비율을 //로 구한 것 같습니다.
    //는 소수점 아래를 버려서 p가 0 아니면 1이 됩니다. /로 나누세요."""
    return _impurity(y, share=lambda y: y.sum() // len(y))


def error_rate(y):
    """적은 쪽 라벨의 비율을 돌려준 것 같습니다.
    그것은 다수결로 답했을 때의 오류율입니다. 지니 불순도는 두 비율을 곱해서 구합니다."""
    return _impurity(y, lambda p: min(p, 1 - p))


def entropy(y):
    """지니 불순도가 아니라 엔트로피를 구한 것 같습니다.
    둘 다 섞인 정도를 재지만 지니 불순도에는 로그가 들어가지 않습니다."""
    return _impurity(y, lambda p: -sum(q * np.log2(q) for q in (p, 1 - p) if q))


def without_replacement(y):
    """뽑은 것을 도로 넣지 않을 때의 확률을 구한 것 같습니다.
    도로 넣고 다시 뽑으므로 두 번 모두 n − 1이 아니라 n으로 나눕니다."""
    return _impurity(y) * len(y) / max(len(y) - 1, 1)


def bincount_of_floats(y):
    """라벨이 실수(0.0, 1.0)로 들어올 때 멈춥니다.
    np.bincount와 배열의 자리 번호는 정수만 받습니다. y.astype(int)로 바꿔 쓰거나 y.mean()으로 비율을 구하세요."""
    return _impurity(y, share=lambda y: np.bincount(y, minlength=2)[1] / len(y))


def assumes_both_labels(y):
    """y에 0과 1이 둘 다 있다고 본 것 같습니다.
    라벨이 한 가지뿐이면 np.unique는 개수를 하나만 줍니다. 1의 개수는 y.sum()으로 세면 늘 맞습니다."""
    return _impurity(y, share=lambda y: np.unique(y, return_counts=True)[1][1] / len(y))


def assumes_both_labels__unpacking(y):
    def share(y):
        zeros, ones = np.unique(y, return_counts=True)[1]
        return ones / (zeros + ones)

    return _impurity(y, share=share)
