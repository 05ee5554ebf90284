from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats
from solutions.ridge_strategies import least_squares_data, penalised_data

lams = st.sampled_from([1.0, 0.5, 2.0, 0.1, 0.05, 10.0])
ridges = st.builds(lambda data, lam: call(*data, lam), penalised_data(), lams)

SMALL = (
    call(column(1, 1), floats(3, 9), 2.0),
    call(column(1, 2, 1), floats(3, 0, 9), 1.0),
    call(floats([1, 0], [1, 1]), floats(2, 4), 1.0),
    call(floats([1, 0, 1], [0, 2, 1]), floats(2, 4), 0.5),
    # XᵀX is singular, and stays so unless the penalty goes on its diagonal alone.
    call(floats([1, 1], [2, 2]), floats(2, 4), 1.0),
)


@worth(1, "벌점이 없을 때")
@given(least_squares_data().map(lambda data: call(*data, 0.0)))
@pinned(call(column(1, 1), floats(0, 2), 0.0), call(column(1, 2, 1), floats(3, 0, 9), 0.0))
def test_least_squares(answer, problem):
    # Wide enough for the lecture's habit of solving least squares with λ = 1e-8.
    answer.must_match(problem, relative=1e-5, absolute=1e-5)


@worth(2, "릿지의 하나씩 빼기 오차")
@given(ridges)
@pinned(*SMALL)
def test_error(answer, problem):
    answer.must_match(problem, part=0)


@worth(2, "릿지의 지렛대")
@given(ridges)
@pinned(*SMALL)
def test_leverages(answer, problem):
    answer.must_match(problem, part=1)
