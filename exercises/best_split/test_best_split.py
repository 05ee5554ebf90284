import numpy as np
from best_split import best_split


def test_example():
    X = np.array([[1.0, 30.0], [2.0, 10.0], [3.0, 40.0], [4.0, 20.0]])
    j, t = best_split(X, np.array([1, 0, 1, 0]), 1)
    assert j == 1 and 20 <= t < 30, "1번 열을 20과 30 사이에서 자르면 불순도가 0입니다."


def test_least_leaf():
    _, t = best_split(np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([1, 0, 0, 0]), 2)
    assert 2 <= t < 3, "양쪽에 min_leaf행 이상씩 남아야 합니다."


def test_no_split():
    split = best_split(np.array([[5.0], [5.0]]), np.array([0, 1]), 1)
    assert split is None, "값이 같은 행은 가를 수 없으므로 None입니다."
