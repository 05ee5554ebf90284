import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats
from solutions.ridge_strategies import crowded, large_data, least_squares_data
from solutions.strategies import lambdas

SINGULAR_ONLY = "열이 행만큼 많거나 XᵀX의 역행렬이 없을 때만 틀립니다."


@st.composite
def ridges(draw, singular=False, unsorted=False):
    data, lams = draw(least_squares_data()), draw(st.integers(1, 4).flatmap(lambdas))
    # Only some stay unsorted, so that the properties share the other calls.
    if not (unsorted and len(lams) == 3):
        lams = sorted(lams) if isinstance(lams, list) else np.sort(lams)
    return call(*(crowded(*data) if singular else data), lams)


SMALL = (
    call(column(1, 1), floats(0, 4), [1.0]),
    call(column(1, 2, 1), floats(3, 0, 9), [1.0, 2.0]),
    call(floats([1, 0], [1, 1], [0, 2]), floats(2, 4, 1), [0.5]),
)
SINGULAR = (
    call(floats([1, 0, 1, 1], [0, 2, 1, 1]), floats(2, 4), [0.5]),
    call(floats([1, 1], [2, 2]), floats(2, 4), [1.0]),
    call(floats([1, 0], [2, 0], [0, 0]), floats(2, 4, 1), [1.0]),
    call(column(0, 0), floats(2, 4), [1.0]),
)
UNSORTED = (
    call(column(1, 2, 1), floats(3, 0, 9), [2.0, 1.0]),
    call(column(1, 2, 1), floats(3, 0, 9), floats(1, 2, 0.5)),
)


@worth(1, "벌점이 없을 때", alone="λ = 0일 때만 틀립니다.")
@given(least_squares_data().map(lambda data: call(*data, [0.0])))
@pinned(call(column(1, 1, 1), floats(0, 3, 6), [0.0]))
def test_least_squares(answer, problem):
    # Wide enough for the lecture's habit of solving least squares with λ = 1e-8.
    answer.must_match(problem, relative=1e-5, absolute=1e-5)


@worth(3, "보통 입력에서 릿지의 유효 자유도")
@given(ridges())
@pinned(*SMALL)
def test_df(answer, problem):
    answer.must_match(problem, part=0)


@worth(2, "보통 입력에서 릿지의 AIC")
@given(ridges())
@pinned(*SMALL)
def test_aic(answer, problem):
    answer.must_match(problem, part=1)


@worth(2, "보통 입력에서 릿지의 BIC")
@given(ridges())
@pinned(*SMALL)
def test_bic(answer, problem):
    answer.must_match(problem, part=2)


@worth(1, "열이 많거나 서로 겹치는 자료", alone=SINGULAR_ONLY)
@given(ridges(singular=True))
@pinned(*SINGULAR)
def test_singular(answer, problem):
    answer.must_match(problem)


@worth(1, "정렬되지 않은 후보", alone="lams가 커지는 순서가 아닐 때만 틀립니다.")
@given(ridges(unsorted=True))
@pinned(*UNSORTED)
def test_unsorted(answer, problem):
    answer.must_match(problem)


LARGE = [
    call(*large_data(260, 3), [0.5]),
    call(*large_data(4, 30), [2.0, 0.5]),
    call(*large_data(4, 2), np.arange(1, 131) / 16),
]


@wide(ridges(), numbers=["X", "y", "lams"], large=LARGE)
def test_wide(answer, problem):
    answer.must_match(problem)
