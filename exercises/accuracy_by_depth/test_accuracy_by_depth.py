import numpy as np
from accuracy_by_depth import accuracy_by_depth
from pytest import approx

from grader.toolkit import fit_halving_tree


def measure(depths):
    X, y = np.array([[0.0], [1.0], [2.0], [3.0]]), np.array([0, 0, 1, 0])
    return accuracy_by_depth(fit_halving_tree, X, y, X[[0, 2]], np.array([0, 0]), depths)


def test_example():
    train, val, best = measure([1, 2])
    assert list(train) == approx([0.75, 1.0]), "학습 정확도는 X와 y로 잽니다."
    assert list(val) == approx([1.0, 0.5]), "검증 정확도는 같은 나무를 X_val과 y_val로 잽니다."
    assert best == 1, "검증 정확도가 가장 높은 깊이를 고릅니다."


def test_tie():
    assert measure([3, 2])[2] == 2, "검증 정확도가 같으면 더 얕은 깊이를 고릅니다."
