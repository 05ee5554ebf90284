from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats
from solutions.ridge_strategies import crowded, large_data, least_squares_data

SINGULAR_ONLY = "열이 행만큼 많거나 XᵀX의 역행렬이 없을 때만 틀립니다."


@st.composite
def ridges(draw, singular=False):
    data, lam = draw(least_squares_data()), draw(st.sampled_from([1.0, 0.5, 2.0, 0.1, 0.05, 10.0]))
    return call(*(crowded(*data) if singular else data), lam)


SMALL = (
    call(column(1, 1), floats(3, 9), 2.0),
    call(column(1, 2, 1), floats(3, 0, 9), 1.0),
    call(floats([1, 0], [1, 1], [0, 2]), floats(2, 4, 1), 1.0),
)
SINGULAR = (
    call(floats([1, 0], [1, 1]), floats(2, 4), 1.0),
    call(floats([1, 0, 1, 1], [0, 2, 1, 1]), floats(2, 4), 0.5),
    # XᵀX is singular, and stays so unless the penalty goes on its diagonal alone.
    call(floats([1, 1], [2, 2]), floats(2, 4), 1.0),
    call(floats([1, 0], [2, 0], [0, 0]), floats(2, 4, 1), 1.0),
    call(column(0, 0), floats(2, 4), 1.0),
)


@worth(1, "벌점이 없을 때", alone="λ = 0일 때만 틀립니다.")
@given(least_squares_data().map(lambda data: call(*data, 0.0)))
@pinned(call(column(1, 1), floats(0, 2), 0.0), call(column(1, 2, 1), floats(3, 0, 9), 0.0))
def test_least_squares(answer, problem):
    # Wide enough for the lecture's habit of solving least squares with λ = 1e-8.
    answer.must_match(problem, relative=1e-5, absolute=1e-5)


@worth(4, "보통 자료에서 릿지의 하나씩 빼기 오차")
@given(ridges())
@pinned(*SMALL)
def test_error(answer, problem):
    answer.must_match(problem, part=0)


@worth(4, "보통 자료에서 릿지의 지렛대")
@given(ridges())
@pinned(*SMALL)
def test_leverages(answer, problem):
    answer.must_match(problem, part=1)


@worth(1, "열이 많거나 서로 겹치는 자료", alone=SINGULAR_ONLY)
@given(ridges(singular=True))
@pinned(*SINGULAR)
def test_singular(answer, problem):
    answer.must_match(problem)


LARGE = [call(*large_data(260, 3), 0.5), call(*large_data(4, 30), 0.5)]


@wide(ridges(), numbers=["X", "y", "lam"], large=LARGE)
def test_wide(answer, problem):
    answer.must_match(problem)
