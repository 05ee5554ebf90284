import numpy as np
from one_se_rule import one_se_rule
from pytest import approx

ERRORS = [[1.0, 3.0, 1.0, 3.0], [2.0, 2.0, 2.0, 3.0], [3.0, 3.0, 3.0, 3.0]]


def test_example():
    lam, threshold = one_se_rule([0.1, 1.0, 10.0], np.array(ERRORS))
    assert threshold == approx(2.5), "문턱은 2 + 1/√4입니다."
    assert lam == approx(1.0), "문턱 안에 드는 가장 큰 λ를 골라야 합니다."


def test_unsorted_candidates():
    lam, _ = one_se_rule([5.0, 1.0, 10.0], np.array(ERRORS))
    assert lam == approx(5.0), "마지막 후보가 아니라 값이 가장 큰 λ를 골라야 합니다."
