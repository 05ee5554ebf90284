import numpy as np
from pytest import approx
from three_errors import three_errors

from grader.toolkit import fit_mean


def example():
    y, y_new = np.array([0.0, 3.0, 6.0]), np.array([7.0, 1.0])
    return three_errors(fit_mean, np.zeros((3, 1)), y, np.array([0]), np.zeros((2, 1)), y_new)


def test_training():
    assert example()[0] == approx(6.0), "학습 오차는 모든 행으로 학습해 모든 행에서 잽니다."


def test_holdout():
    assert example()[1] == approx(20.25), "따로 뗀 행은 빼고 학습해 그 행에서만 잽니다."


def test_true():
    assert example()[2] == approx(10.0), "참 오차는 모든 행으로 학습해 새 자료에서 잽니다."
