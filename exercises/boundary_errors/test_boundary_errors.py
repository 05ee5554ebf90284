import numpy as np
from boundary_errors import boundary_errors
from pytest import approx


def measure(*scores):
    X = np.array([[2.0, 1.0], [1.0, -2.0], [3.0, 4.0], [0.0, 0.0]])
    return boundary_errors(np.array(scores), X, np.array([3.0, 4.0]), -5.0)


def test_example():
    rate, distance = measure(0.25, 0.75, 1.0, 0.0)
    assert rate == approx(0.5), "네 행 가운데 앞의 두 행이 틀렸습니다."
    assert distance == approx(1.5), "틀린 두 행의 거리는 |5| / 5와 |−10| / 5입니다."


def test_no_errors():
    assert list(measure(1.0, 0.0, 1.0, 0.0)) == approx([0, 0]), "틀린 행이 없으면 둘 다 0입니다."
