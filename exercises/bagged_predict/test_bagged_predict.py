import numpy as np
from bagged_predict import bagged_predict
from pytest import approx

from grader.toolkit import fit_mean, fit_stump


def test_repeated_rows_count():
    y, samples = np.array([0.0, 3.0, 9.0]), np.array([[0, 0, 1]])
    forest = bagged_predict(fit_mean, np.zeros((3, 1)), y, samples, np.zeros((1, 1)))
    assert list(forest) == approx([1.0]), "두 번 뽑힌 행은 학습 자료에 두 번 넣습니다."


def test_one_mean_for_each_new_row():
    X, y, samples = np.array([[0.0], [2.0]]), np.array([0.0, 4.0]), np.array([[1, 0], [1, 1]])
    forest = bagged_predict(fit_stump, X, y, samples, np.array([[0.0], [2.0], [5.0]]))
    assert list(forest) == approx([2, 4, 4]), "[0, 4, 4]와 [4, 4, 4]를 자리마다 평균 냅니다."
