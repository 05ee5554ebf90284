import numpy as np
from predict_tree import predict_tree
from pytest import approx

OLDER = {"column": 1, "threshold": 140.0, "left": {"value": 0.4}, "right": {"value": 0.9}}
TREE = {"column": 0, "threshold": 60.0, "left": {"value": 0.1}, "right": OLDER}


def test_two_questions():
    values = predict_tree(TREE, np.array([[70.0, 150.0], [50.0, 150.0], [65.0, 120.0]]))
    assert list(values) == approx([0.9, 0.1, 0.4]), "행마다 맨 위에서 잎까지 내려갑니다."


def test_on_the_threshold():
    values = predict_tree(TREE, np.array([[60.0, 150.0]]))
    assert list(values) == approx([0.1]), "문턱과 똑같으면 왼쪽으로 갑니다."


def test_single_leaf():
    values = predict_tree({"value": 0.25}, np.zeros((2, 1)))
    assert list(values) == approx([0.25, 0.25]), "잎 하나뿐인 나무도 행마다 값을 하나씩 냅니다."
