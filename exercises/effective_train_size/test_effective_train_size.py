import numpy as np
from effective_train_size import effective_train_size
from pytest import approx


def test_example():
    size, bias, matched = effective_train_size(np.array([2, 4, 8]), np.array([7.0, 3, 1]), 8, 4, 5)
    assert size == approx(6.0), "8행에서 한 겹 2행을 빼고 학습합니다."
    assert bias == approx(1.0), "6행일 때의 2에서 8행일 때의 1을 뺍니다."
    assert matched == approx(3.0), "오차 5는 2행(7)과 4행(3)의 한가운데입니다."


def test_unsorted_curve():
    _, bias, _ = effective_train_size(np.array([8, 2, 4]), np.array([1.0, 7, 3]), 8, 4, 5.0)
    assert bias == approx(1.0), "점의 순서가 바뀌어도 같은 곡선입니다."


def test_off_the_curve():
    _, _, matched = effective_train_size(np.array([2, 8]), np.array([7.0, 1.0]), 8, 4, 9.0)
    assert np.isnan(matched), "곡선이 닿지 않는 오차라면 matched는 nan입니다."
