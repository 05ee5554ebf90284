import numpy as np
from forest_weights import forest_weights
from pytest import approx


def test_each_tree_has_an_equal_say():
    leaves, samples = np.array([[0, 0], [0, 1]]), np.array([[0, 1], [0, 1]])
    (weights,) = forest_weights(leaves, samples, np.array([[0], [0]]))
    assert list(weights) == approx([0.75, 0.25]), "[0.5, 0.5]와 [1, 0]을 평균 냅니다."


def test_example():
    leaves, samples = np.array([[5, 5, 5, 5], [1, 1, 2, 2]]), np.array([[0, 1, 0, 0], [3, 0, 1, 1]])
    (weights,) = forest_weights(leaves, samples, np.array([[5], [2]]))
    assert list(weights) == approx([0.375, 0.125, 0, 0.5]), "행은 뽑힌 횟수만큼 셉니다."
