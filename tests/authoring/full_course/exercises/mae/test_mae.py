import numpy as np
from mae import mae
from pytest import approx


def test_example():
    error = mae(np.array([1.0, 2.0]), np.array([2.0, 0.0]))
    assert error == approx(1.5), "차의 절댓값 1과 2를 평균 냅니다."
