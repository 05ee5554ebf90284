import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats
from solutions.strategies import integers, quarters


@st.composite
def covariances(draw, any_sign=False):
    m = draw(st.integers(2, 5))
    loadings = draw(integers((m, 2), 1, 3)) / 2
    # Only some get other signs, so that the properties share the other calls.
    if any_sign and m == 4:
        loadings = 2 * loadings - 2
    return call(loadings @ loadings.T + np.diag(draw(quarters(m, 0.25, 3))))


SMALL = (
    call(floats([2, 1], [1, 6])),
    call(floats([3, 3], [3, 3])),
    call(floats([4, 2, 0.5], [2, 4, 1], [0.5, 1, 1])),
)
SIGNED = (
    call(floats([1, -1], [-1, 3])),
    call(floats([1, 0], [0, 1])),
    call(floats([4, 2, 0], [2, 4, 1], [0, 1, 1])),
    call(floats([4, 2, -1], [2, 4, 1], [-1, 1, 2])),
)


@worth(2, "공분산이 양수일 때 대각 칸의 몫")
@given(covariances())
@pinned(*SMALL)
def test_diagonal(answer, cov):
    answer.must_match(cov, part=0)


@worth(3, "공분산이 양수일 때 비대각 칸의 몫")
@given(covariances())
@pinned(*SMALL)
def test_off_diagonal(answer, cov):
    answer.must_match(cov, part=1)


@worth(3, "공분산이 양수일 때 공식에 들어갈 ρ")
@given(covariances())
@pinned(*SMALL)
def test_rho(answer, cov):
    answer.must_match(cov, part=2)


@worth(2, "0이나 음수인 공분산", alone="0이나 음수인 공분산이 있을 때만 틀립니다.")
@given(covariances(any_sign=True))
@pinned(*SIGNED)
def test_signs(answer, cov):
    answer.must_match(cov)


def many_trees(m):
    loadings = np.random.default_rng(0).integers(1, 3, m) / 2
    return call(np.outer(loadings, loadings) + np.eye(m))


@wide(covariances(any_sign=True), numbers=["cov"], large=[many_trees(130)])
def test_wide(answer, cov):
    answer.must_match(cov)
