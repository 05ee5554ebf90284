import numpy as np
from grow_tree import grow_tree

from grader.toolkit import split_in_half


def grow(max_depth, min_leaf):
    X, y = np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([0, 0, 0, 1])
    return grow_tree(split_in_half, X, y, max_depth, min_leaf)


def test_depth_zero():
    assert grow(0, 1) == {"value": 0.25}, "max_depth가 0이면 1의 비율을 담은 잎 하나입니다."


def test_one_question():
    tree = {"column": 0, "threshold": 2.0, "left": {"value": 0.0}, "right": {"value": 0.5}}
    assert grow(1, 1) == tree, "max_depth가 1이면 한 번만 묻습니다."
    assert grow(5, 2) == tree, "find_split이 None을 주면 잎을 만듭니다."


def test_one_label_only():
    assert grow(5, 1)["left"] == {"value": 0.0}, "y가 모두 같으면 더 나누지 않습니다."
