import numpy as np
from cv_with_selection import cv_with_selection
from pytest import approx

from grader.toolkit import fit_row_sum


def error(m):
    X = np.array([[1.0, 0.0], [0.0, 0.0], [1.0, 0.0], [1.0, 2.0]])
    y, folds = np.array([2.0, 0.0, 4.0, 0.0]), [np.array([0, 1]), np.array([2, 3])]
    return cv_with_selection(fit_row_sum, X, y, folds, m)


def test_every_column_kept():
    assert error(2) == approx(4.75), "열을 모두 남기면 보통의 교차검증 오차와 같아야 합니다."


def test_example():
    assert error(1) == approx(3.5), "첫 겹은 1번 열을, 둘째 겹은 0번 열을 남겨야 합니다."
