from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_linear, fit_mean
from exercises.toolkit.trees import fit_stump
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats
from solutions.strategies import quarters, regression

TWO_ONLY = "행이 둘일 때까지만 맞습니다."


@st.composite
def problems(draw, n):
    X, y = draw(regression(n))
    X_new = draw(quarters((draw(st.integers(1, 4)), X.shape[1])))
    return call(draw(st.sampled_from([fit_stump, fit_linear])), X, y, X_new)


@worth(3, "행이 둘일 때")
@given(problems(2))
@pinned(
    call(fit_stump, column(0, 2), floats(0, 4), column(2)),
    call(fit_stump, column(0, 2), floats(0, 8), column(0, 2, 5)),
)
def test_two_rows(answer, problem):
    answer.must_match(problem)


# Larger sizes are only pinned: a plain answer fits nⁿ models.
@worth(6, "행이 셋 이상일 때", alone=TWO_ONLY)
@given(problems(3))
@pinned(
    call(fit_stump, column(0, 0, 2), floats(0, 0, 27), column(2)),
    call(fit_stump, column(0, 1, 2), floats(0, 27, 0), column(0)),
    call(fit_linear, column(0, 1, 2), floats(0, 0, 3), column(1)),
    call(fit_stump, column(3, 0, 1, 2), floats(8, 0, 0, 4), column(0, 3)),
    call(fit_stump, column(0, 1, 2, 3, 4), floats(0, 1, 2, 3, 4), column(4)),
)
def test_more_rows(answer, problem):
    answer.must_match(problem)


@worth(1, "행이 하나뿐일 때", alone="학습 자료가 한 행뿐일 때만 틀립니다.")
@given(problems(2))
@pinned(
    call(fit_mean, column(0), floats(3), column(0)),
    call(fit_linear, column(1), floats(3), column(1, 2)),
)
def test_one_row(answer, problem):
    answer.must_match(problem)


@wide(problems(3), numbers=["X", "y", "X_new"])
def test_wide(answer, problem):
    answer.must_match(problem)
