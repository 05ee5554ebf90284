import numpy as np
from kfold_bias import kfold_bias
from pytest import approx

from grader.toolkit import fit_mean


def measure(labels, ks):
    datasets = [(np.zeros((len(y), 1)), np.array(y)) for y in labels]
    return kfold_bias(fit_mean, datasets, ks, np.zeros((1, 1)), np.array([1.0]))


def test_example():
    biases, true_error = measure([[0.0, 2.0], [0.0, 4.0]], [2])
    assert true_error == approx(0.5), "두 자료의 참 오차 0과 1을 평균 냅니다."
    assert list(biases) == approx([9.5]), "교차검증 값 4와 16의 평균에서 참 오차를 뺍니다."


def test_spare_row():
    biases, _ = measure([[0.0, 3.0, 6.0]], [3, 2])
    assert biases[0] == approx(13.5 - 4), "치우침은 ks에 적힌 순서대로 돌려줍니다."
    assert biases[1] == approx(21.375 - 4), "겹 [0, 1]과 [2]의 오차 22.5와 20.25를 평균 냅니다."
