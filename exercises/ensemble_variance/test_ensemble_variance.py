import math

from ensemble_variance import ensemble_variance
from pytest import approx


def test_example():
    assert ensemble_variance(0.5, 4.0, 2) == approx(3.0), "(4 + 4 + 2 + 2) / 2²입니다."


def test_independent():
    assert ensemble_variance(0.0, 6.0, 3) == approx(2.0), "독립이면 분산이 1/m로 줄어듭니다."


def test_endless():
    limit = ensemble_variance(0.5, 4.0, math.inf)
    assert limit == approx(2.0), "m이 math.inf이면 극한을 돌려줍니다. inf / inf는 nan입니다."
