import numpy as np
from permutation_importance import permutation_importance
from pytest import approx

from grader.toolkit import Stump


def importances(samples):
    trees = [Stump(0, 0.0, 0.0, 1.0)] * len(samples)
    X, y = np.array([[-1.0, 5.0], [1.0, 6.0], [1.0, 7.0]]), np.array([0, 1, 1])
    perms = np.array([[1, 2, 0], [2, 1, 0]])
    return list(permutation_importance(trees, np.array(samples), X, y, perms))


def test_example():
    assert importances([[0, 0, 0]]) == approx([0.5, 0]), "0번 열을 섞으면 1에서 0.5가 됩니다."


def test_pairs_are_pooled():
    drops = importances([[0, 0, 0], [0, 1, 1], [2, 0, 1]])
    assert drops == approx([2 / 3, 0]), "쌍은 2 + 1 + 0개이고, 섞으면 그중 둘을 틀립니다."
