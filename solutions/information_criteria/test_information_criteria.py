from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats
from solutions.ridge_strategies import least_squares_data, penalised_data
from solutions.strategies import lambdas

candidates = st.integers(1, 4).flatmap(lambdas)
ridges = st.builds(lambda data, lams: call(*data, lams), penalised_data(), candidates)

SMALL = (
    call(column(1, 1), floats(0, 4), [1.0]),
    call(column(1, 2, 1), floats(3, 0, 9), [2.0, 1.0]),
    call(floats([1, 0, 1], [0, 2, 1]), floats(2, 4), [0.5]),
)


@worth(1, "벌점이 없을 때")
@given(least_squares_data().map(lambda data: call(*data, [0.0])))
@pinned(call(column(1, 1, 1), floats(0, 3, 6), [0.0]))
def test_least_squares(answer, problem):
    # Wide enough for the lecture's habit of solving least squares with λ = 1e-8.
    answer.must_match(problem, relative=1e-5, absolute=1e-5)


@worth(2, "릿지의 유효 자유도")
@given(ridges)
@pinned(*SMALL)
def test_df(answer, problem):
    answer.must_match(problem, part=0)


@worth(1, "릿지의 AIC")
@given(ridges)
@pinned(*SMALL)
def test_aic(answer, problem):
    answer.must_match(problem, part=1)


@worth(1, "릿지의 BIC")
@given(ridges)
@pinned(*SMALL)
def test_bic(answer, problem):
    answer.must_match(problem, part=2)
