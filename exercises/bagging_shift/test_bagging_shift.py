import numpy as np
from bagging_shift import bagging_shift
from pytest import approx

from grader.toolkit import fit_mean, fit_stump


def test_example():
    X, y = np.array([[0.0], [2.0]]), np.array([0.0, 4.0])
    shift = bagging_shift(fit_stump, X, y, X)
    assert list(shift) == approx([1, -1]), "기대 예측 [1, 3]에서 원래 예측 [0, 4]를 뺍니다."


def test_the_mean_does_not_move():
    X, y = np.zeros((3, 1)), np.array([0.0, 3.0, 9.0])
    shift = bagging_shift(fit_mean, X, y, X[:1])
    assert list(shift) == approx([0], abs=1e-9), "표본 평균의 기댓값은 원래 자료의 평균입니다."
