import numpy as np
from cv_curve import cv_curve
from pytest import approx

from grader.toolkit import ShiftingSplit, fit_shrunk_mean


def table(lams):
    X, y = np.zeros((3, 1)), np.array([0.0, 4.0, 6.0])
    return np.array(cv_curve(fit_shrunk_mean, X, y, lams, ShiftingSplit([[0, 1], [2]])))


def test_one_candidate():
    assert table([1.0]).shape == (1, 2), "행은 후보마다, 열은 겹마다 하나입니다."
    assert table([1.0])[0] == approx([5, 25]), "겹마다 나머지 행으로만 학습해야 합니다."


def test_same_folds_for_every_candidate():
    assert table([1.0, 0.0])[1] == approx([20, 16]), "둘째 후보도 처음 받은 겹으로 재야 합니다."
