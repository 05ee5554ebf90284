from oob_probability import oob_probability
from pytest import approx


def test_three_rows():
    assert oob_probability(3) == approx(8 / 27, rel=1e-9), "27가지 가운데 8가지입니다."


def test_one_row():
    assert oob_probability(1) == approx(0.0), "행이 하나뿐이면 그 행은 반드시 뽑힙니다."


def test_not_yet_the_limit():
    chance = oob_probability(5000)
    assert chance == approx(0.367843, abs=1e-6), "n = 5000에서도 극한보다 조금 작습니다."
