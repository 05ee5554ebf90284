import numpy as np
from accuracy_by_trees import accuracy_by_trees
from pytest import approx


def test_example():
    curve = accuracy_by_trees(np.array([[0.25, 0.75], [1.0, 0.5], [1.0, 0.0]]), np.array([1, 0]))
    assert list(curve) == approx([0, 0.5, 1]), "앞 b그루의 예측을 평균 낸 뒤에 채점합니다."


def test_exactly_half():
    curve = accuracy_by_trees(np.array([[1.0], [0.0]]), np.array([1]))
    assert list(curve) == approx([1, 0]), "평균이 딱 0.5이면 갈래 0입니다."
