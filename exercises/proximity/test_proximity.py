import numpy as np
from proximity import proximity
from pytest import approx


def test_example():
    table = np.array(proximity(np.array([[4, 4, 7], [7, 2, 2]])))
    due = np.array([[1, 0.5, 0], [0.5, 1, 0.5], [0, 0.5, 1]])
    assert table == approx(due), "같은 잎에 넣은 나무의 수를 전체 나무의 수로 나눕니다."


def test_leaf_ids_are_only_names():
    table = np.array(proximity(np.array([[-1, 0, -1]])))
    assert table[0] == approx([1, 0, 1]), "잎 번호는 0이나 음수일 수도 있습니다."
