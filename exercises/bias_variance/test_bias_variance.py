import numpy as np
from bias_variance import bias_variance
from pytest import approx


def test_example():
    bias2, variance = bias_variance(np.array([[1.0, 1.0], [3.0, 7.0]]), np.array([0.0, 5.0]))
    assert bias2 == approx(2.5), "두 점의 편향 제곱 4와 1을 평균 냅니다."
    assert variance == approx(5.0), "두 점의 분산 1과 9를 평균 냅니다."


def test_parts_add_up():
    preds, truth = np.array([[1.0, 0.0, 2.0], [2.0, 4.0, -1.0]]), np.array([0.0, 1.0, 3.0])
    total = sum(bias_variance(preds, truth))
    assert total == approx(32 / 6), "편향 제곱과 분산의 합은 평균제곱오차와 같아야 합니다."
