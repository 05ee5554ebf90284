import numpy as np
from forest_vs_linear import forest_vs_linear
from pytest import approx

from grader.toolkit import fit_mean, fit_stump


def test_example():
    X, y = np.array([[0.0], [2.0]]), np.array([1.0, 5.0])
    X_test, y_test = np.array([[2.0], [4.0]]), np.array([6.0, 9.0])
    forest, linear = forest_vs_linear(fit_stump, X, y, X_test, y_test)
    assert list(forest) == approx([1, 16]), "최댓값과 같은 x = 2는 범위 안입니다."
    assert list(linear) == approx([1, 0], abs=1e-9), "선형 모형은 절편이 있는 1 + 2x입니다."


def test_one_column_out_is_enough():
    X, y = np.array([[0.0, 0.0], [2.0, 0.0], [0.0, 2.0]]), np.zeros(3)
    forest, _ = forest_vs_linear(fit_mean, X, y, np.array([[1.0, 3.0]]), np.array([2.0]))
    assert forest[1] == approx(4), "한 열이라도 벗어난 행은 범위 밖입니다."
    assert np.isnan(forest[0]), "시험 행이 없는 쪽의 오차는 nan입니다."
