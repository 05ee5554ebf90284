import numpy as np
from extra_split import extra_split
from pytest import approx

from grader.toolkit import range_impurity


def split(columns, positions):
    X = np.array([[0.0, 10.0, 7.0], [1.0, 40.0, 7.0], [2.0, 20.0, 7.0], [4.0, 50.0, 7.0]])
    y = np.array([0.0, 4.0, 0.0, 4.0])
    return extra_split(range_impurity, X, y, np.array(columns), np.array(positions))


def test_example():
    assert list(split([1, 0], [0.5, 0.25])) == approx([1, 30, 4]), "1번 열을 30에서 자릅니다."


def test_no_gain():
    assert list(split([2, 0], [0.5, 0.25])) == approx([0, 1, 0]), "이득이 0이어도 나눕니다."


def test_constant_column():
    assert split([2], [0.5]) is None, "값이 한 가지뿐인 열은 자를 수 없습니다."
