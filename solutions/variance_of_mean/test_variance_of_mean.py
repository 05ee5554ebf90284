import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats
from solutions.strategies import integers, quarters


@st.composite
def covariances(draw):
    m = draw(st.integers(2, 5))
    loadings = draw(integers((m, 2), -2, 2)) / 2
    return call(loadings @ loadings.T + np.diag(draw(quarters(m, 0.25, 3))))


SMALL = (
    call(floats([2, 1], [1, 6])),
    call(floats([1, -1], [-1, 3])),
    call(floats([1, 0], [0, 1])),
    call(floats([3, 3], [3, 3])),
    call(floats([4, 2, 0], [2, 4, 1], [0, 1, 1])),
)


@worth(1, "대각 칸의 몫")
@given(covariances())
@pinned(*SMALL)
def test_diagonal(answer, cov):
    answer.must_match(cov, part=0)


@worth(2, "비대각 칸의 몫")
@given(covariances())
@pinned(*SMALL)
def test_off_diagonal(answer, cov):
    answer.must_match(cov, part=1)


@worth(2, "공식에 들어갈 ρ")
@given(covariances())
@pinned(*SMALL)
def test_rho(answer, cov):
    answer.must_match(cov, part=2)
