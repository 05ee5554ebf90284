import numpy as np
from gain_importance import gain_importance
from pytest import approx

from grader.toolkit import range_impurity

LOW, MID, HIGH = {"value": 0.0}, {"value": 2.0}, {"value": 4.0}
RIGHT = {"column": 1, "threshold": 0.0, "left": MID, "right": HIGH}
TREE = {"column": 0, "threshold": 0.0, "left": LOW, "right": RIGHT}


def importance(sample):
    X, y = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]), np.array([0, 0, 2, 4.0])
    return list(gain_importance(range_impurity, [TREE], np.array([sample]), X, y))


def test_example():
    assert importance([0, 1, 2, 3]) == approx([3 / 4, 1 / 4]), "몫 12와 4를 합 16으로 나눕니다."


def test_repeated_row():
    assert importance([0, 0, 2, 3]) == approx([3 / 4, 1 / 4]), "두 번 뽑힌 행은 두 행으로 셉니다."
    assert importance([0, 2, 2, 3]) == approx([5 / 8, 3 / 8]), "뽑힌 행만 내려보냅니다."
