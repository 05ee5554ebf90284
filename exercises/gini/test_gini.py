import numpy as np
from gini import gini
from pytest import approx


def test_example():
    assert gini(np.array([0, 1, 0, 0])) == approx(0.375), "p = 1/4이면 2 × 1/4 × 3/4입니다."


def test_one_label_only():
    assert gini(np.array([0.0, 0.0])) == approx(0.0), "한 가지 라벨만 있으면 0입니다."


def test_empty():
    assert gini(np.array([])) == approx(0.0), "y가 비어 있으면 0.0을 돌려줍니다."
