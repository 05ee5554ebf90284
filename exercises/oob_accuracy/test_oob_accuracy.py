import numpy as np
from oob_accuracy import oob_accuracy
from pytest import approx


def test_example():
    preds = np.array([[0.0, 1.0, 0.25], [0.0, 0.25, 1.0]])
    accuracy = oob_accuracy(preds, np.array([[1, 0, 1], [0, 0, 0]]), np.array([0, 1, 1]))
    assert accuracy == approx(0.5), "0번 행은 빼고, 나머지 두 행 가운데 하나를 맞힙니다."


def test_exactly_half_is_class_zero():
    accuracy = oob_accuracy(np.array([[0.0, 0.5]]), np.array([[0, 0]]), np.array([0, 0]))
    assert accuracy == approx(1.0), "평균이 정확히 0.5이면 0으로 예측합니다."


def test_no_row_to_score():
    accuracy = oob_accuracy(np.array([[0.0, 1.0]]), np.array([[1, 0]]), np.array([0, 1]))
    assert np.isnan(accuracy), "채점할 행이 없으면 nan을 돌려줍니다."
