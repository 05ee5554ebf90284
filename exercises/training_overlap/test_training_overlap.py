import numpy as np
from pytest import approx
from training_overlap import training_overlap


def test_equal_folds():
    shares = np.array(training_overlap([np.array([0, 3]), np.array([4, 1]), np.array([2, 5])]))
    due = np.array([[0, 0.5, 0.5], [0.5, 0, 0.5], [0.5, 0.5, 0]])
    assert shares == approx(due), "학습 행 네 개 가운데 두 개가 다른 학습 집합에 없습니다."


def test_unequal_folds():
    shares = np.array(training_overlap([np.array([0]), np.array([1]), np.array([2, 3, 4])]))
    assert shares[0, 2] == approx(0.75), "{1, 2, 3, 4} 가운데 {0, 1}에 없는 행은 세 개입니다."
    assert shares[2, 0] == approx(0.5), "{0, 1} 가운데 {1, 2, 3, 4}에 없는 행은 한 개입니다."
