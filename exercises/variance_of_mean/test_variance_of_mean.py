import numpy as np
from pytest import approx
from variance_of_mean import variance_of_mean


def test_example():
    diagonal, off_diagonal, rho = variance_of_mean(np.array([[2.0, 1.0], [1.0, 6.0]]))
    assert diagonal == approx(2.0), "대각 칸의 몫은 (2 + 6) / 2²입니다."
    assert off_diagonal == approx(0.5), "비대각 칸의 몫은 (1 + 1) / 2²입니다."
    assert rho == approx(0.25), "σ² = 4일 때 공식의 값이 2.5가 되는 ρ입니다."


def test_equal_correlations():
    _, _, rho = variance_of_mean(np.array([[4.0, 2.0, 2.0], [2.0, 4.0, 2.0], [2.0, 2.0, 4.0]]))
    assert rho == approx(0.5), "분산이 같고 모든 쌍의 상관이 0.5이면 ρ도 0.5입니다."
