import numpy as np
from best_of_many import best_of_many
from pytest import approx


def test_example():
    curve = best_of_many(np.array([4.0, 1.0, 7.0]))
    assert list(curve) == approx([4, 2, 1]), "m개를 고르는 모든 조합의 최솟값을 평균 냅니다."


def test_equal_values():
    curve = best_of_many(np.array([1.0, 4.0, 4.0]))
    assert list(curve) == approx([3, 2, 1]), "값이 같은 후보도 서로 다른 후보로 셉니다."
