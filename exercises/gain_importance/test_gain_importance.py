import numpy as np
from gain_importance import gain_importance
from pytest import approx

from grader.toolkit import variance_impurity

LOW, HIGH = {"value": 0.0}, {"value": 4.0}
RIGHT = {"column": 1, "threshold": 0.0, "left": LOW, "right": HIGH}
TREE = {"column": 0, "threshold": 0.0, "left": LOW, "right": RIGHT}


def importance(sample):
    X, y = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]), np.array([0, 0, 0, 4.0])
    return list(gain_importance(variance_impurity, [TREE], np.array([sample]), X, y))


def test_example():
    assert importance([0, 1, 2, 3]) == approx([1 / 3, 2 / 3]), "몫 4와 8을 합 12로 나눕니다."


def test_repeated_row():
    assert importance([0, 2, 3, 3]) == approx([1 / 3, 2 / 3]), "두 번 뽑힌 줄은 두 줄입니다."
    assert importance([0, 2, 2, 3]) == approx([1 / 9, 8 / 9]), "뽑힌 줄만 내려보냅니다."
