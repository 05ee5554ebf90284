import numpy as np
from mean_tree_correlation import mean_tree_correlation
from pytest import approx


def test_two_trees():
    correlation = mean_tree_correlation(np.array([[0.0, 0.5, 1.0], [0.0, 1.0, 0.5]]))
    assert correlation == approx(0.5, abs=1e-5), "쌍은 하나뿐입니다. 자기 자신과의 상관은 뺍니다."


def test_constant_tree():
    preds = np.array([[0.0, 0.0, 1.0, 1.0], [0.75, 0.75, 0.25, 0.25], [0.5, 0.5, 0.5, 0.5]])
    correlation = mean_tree_correlation(preds)
    assert correlation == approx(-1 / 3, abs=1e-5), "세 쌍의 상관 -1, 0, 0을 평균 냅니다."
