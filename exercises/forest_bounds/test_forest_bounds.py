import numpy as np
from forest_bounds import forest_bounds
from pytest import approx


def split(threshold, left, right):
    return {"column": 0, "threshold": threshold, "left": left, "right": right}


def test_example():
    trees = [split(2.0, {"value": 1.0}, {"value": 5.0}), {"value": 3.0}]
    predictions, low, high = forest_bounds(trees, np.array([[2.0], [5.0], [10.0]]))
    assert list(predictions) == approx([2, 4, 4]), "문턱과 같은 값은 왼쪽으로 갑니다."
    assert (low, high) == approx((2, 4)), "나무마다 최솟값과 최댓값을 구해 각각 평균 냅니다."


def test_leaves_that_no_row_reaches():
    tree = split(0.0, {"value": 0.0}, split(1.0, {"value": 7.0}, {"value": -2.0}))
    _, low, high = forest_bounds([tree], np.array([[-1.0]]))
    assert (low, high) == approx((-2, 7)), "범위는 X가 닿지 않는 잎까지 모두 보고 정합니다."
