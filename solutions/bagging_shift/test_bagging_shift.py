from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_linear, fit_mean
from exercises.toolkit.trees import fit_stump
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats
from solutions.strategies import quarters, regression

TWO_ONLY = "행이 둘일 때까지만 맞습니다.\n표본마다의 확률과, 여러 번 뽑힌 행의 횟수를 확인하세요."


@st.composite
def problems(draw, n):
    X, y = draw(regression(n))
    X_new = draw(quarters((draw(st.integers(1, 4)), X.shape[1])))
    return call(draw(st.sampled_from([fit_stump, fit_linear])), X, y, X_new)


@worth(2, "행이 둘 이하일 때")
@given(problems(2))
@pinned(
    call(fit_mean, column(0), floats(3), column(0)),
    call(fit_stump, column(0, 2), floats(0, 4), column(2)),
    call(fit_stump, column(0, 2), floats(0, 8), column(0, 2, 5)),
)
def test_two_rows(answer, problem):
    answer.must_match(problem)


# Larger sizes are only pinned: a plain answer fits nⁿ models.
@worth(3, "행이 셋 이상일 때", alone=TWO_ONLY)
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
