import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_linear, fit_mean
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats, ints
from solutions.strategies import permutations, quarters, regression


@st.composite
def problems(draw):
    n, q = draw(st.integers(2, 6)), draw(st.integers(1, 4))
    X, y = draw(regression(n))
    held_out = np.sort(draw(permutations(n))[: draw(st.integers(1, n - 1))])
    fit = draw(st.sampled_from([fit_linear, fit_mean]))
    return call(fit, X, y, held_out, draw(quarters((q, X.shape[1]))), draw(quarters(q)))


SMALL = (
    call(fit_mean, column(0, 0), floats(0, 4), ints(0), column(0), floats(7)),
    call(fit_mean, column(0, 0, 0), floats(0, 3, 9), ints(0, 2), column(0, 0), floats(7, 2)),
    call(fit_linear, column(1, 2, 0), floats(0, 2, 4), ints(0, 1), column(1, 2), floats(3, 0)),
    call(fit_linear, column(1, 2, 1), floats(1, 2, 4), ints(0, 1), column(2), floats(3)),
)
UNSORTED = (
    call(fit_linear, column(1, 2, 1), floats(1, 2, 4), ints(1, 0), column(2), floats(3)),
    call(fit_linear, column(1, 2, 0, 1), floats(0, 2, 4, 3), ints(2, 0, 1), column(2), floats(3)),
)


def unsorted(problem):
    fit, X, y, held_out, X_new, y_new = problem.args
    return call(fit, X, y, np.roll(held_out, 1), X_new, y_new)


@worth(3, "학습 오차")
@given(problems())
@pinned(*SMALL)
def test_training(answer, problem):
    answer.must_match(problem, part=0)


@worth(7, "따로 떼기 오차")
@given(problems())
@pinned(*SMALL)
def test_holdout(answer, problem):
    answer.must_match(problem, part=1)


@worth(7, "참 오차")
@given(problems())
@pinned(*SMALL)
def test_true(answer, problem):
    answer.must_match(problem, part=2)


@worth(3, "held_out이 아무 순서일 때의 세 오차", alone="held_out이 오름차순일 때만 맞습니다.")
@given(problems())
@pinned(*UNSORTED)
def test_unsorted(answer, problem):
    answer.must_match(problem)
    if len(problem.args[2]) > 4:
        answer.must_match(unsorted(problem))


def large(n, held, q):
    rng = np.random.default_rng(0)
    X, y, X_new, y_new = (rng.integers(-12, 13, shape) / 4 for shape in ((n, 2), n, (q, 2), q))
    return call(fit_linear, X, y, rng.permutation(n)[:held], X_new, y_new)


@wide(
    problems().map(unsorted),
    numbers=["X", "y", "X_new", "y_new"],
    large=[large(300, 140, 3), large(5, 2, 300)],
)
def test_wide(answer, problem):
    answer.must_match(problem)
