import numpy as np
from cv_error import cv_error
from pytest import approx

from grader.toolkit import fit_mean


def test_equal_folds():
    y, folds = np.array([0.0, 2.0, 4.0, 6.0]), [np.array([0, 2]), np.array([1, 3])]
    error = cv_error(fit_mean, np.zeros((4, 1)), y, folds)
    assert error == approx(8.0), "겹마다 나머지 행으로만 학습해야 합니다."


def test_unequal_folds():
    y, folds = np.array([0.0, 2.0, 6.0]), [np.array([0, 1]), np.array([2])]
    error = cv_error(fit_mean, np.zeros((3, 1)), y, folds)
    assert error == approx(25.5), "겹별 오차 26과 25를 가중치 없이 평균 냅니다."
