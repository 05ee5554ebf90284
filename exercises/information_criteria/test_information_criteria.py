import numpy as np
from information_criteria import information_criteria
from pytest import approx


def test_example():
    df, aic, bic = information_criteria(np.ones((2, 1)), np.array([2.0, 2.0]), [1.0])
    assert list(df) == approx([0.5]), "XᵀX + nλ = 4이므로 H의 대각은 1/4 두 개입니다."
    assert list(aic) == approx([1.0]), "AIC는 2·ln(1) + 2 × 0.5입니다."
    assert list(bic) == approx([np.log(2) / 2]), "BIC는 2·ln(1) + ln(2) × 0.5입니다."


def test_without_penalty():
    df, aic, _ = information_criteria(np.ones((2, 1)), np.array([0.0, 4.0]), [1.0, 0.0])
    assert df[1] == approx(1.0), "λ = 0이면 유효 자유도는 열의 수와 같습니다."
    assert aic[1] == approx(2 * np.log(4) + 2), "예측이 2이므로 학습 오차는 4입니다."
