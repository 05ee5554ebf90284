from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_linear, fit_mean
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats, ints
from solutions.strategies import permutations, quarters, regression


@st.composite
def problems(draw):
    n, q = draw(st.integers(2, 6)), draw(st.integers(1, 4))
    X, y = draw(regression(n))
    held_out = draw(permutations(n))[: draw(st.integers(1, n - 1))]
    fit = draw(st.sampled_from([fit_linear, fit_mean]))
    return call(fit, X, y, held_out, draw(quarters((q, X.shape[1]))), draw(quarters(q)))


SMALL = (
    call(fit_mean, column(0, 0), floats(0, 4), ints(0), column(0), floats(7)),
    call(fit_mean, column(0, 0, 0), floats(0, 3, 9), ints(2, 0), column(0, 0), floats(7, 2)),
    call(fit_linear, column(1, 2, 0), floats(0, 2, 4), ints(1, 0), column(1, 2), floats(3, 0)),
    call(fit_linear, column(1, 2, 1), floats(1, 2, 4), ints(1, 0), column(2), floats(3)),
)


@worth(1, "학습 오차")
@given(problems())
@pinned(*SMALL)
def test_training(answer, problem):
    answer.must_match(problem, part=0)


@worth(2, "따로 떼기 오차")
@given(problems())
@pinned(*SMALL)
def test_holdout(answer, problem):
    answer.must_match(problem, part=1)


@worth(2, "참 오차")
@given(problems())
@pinned(*SMALL)
def test_true(answer, problem):
    answer.must_match(problem, part=2)
