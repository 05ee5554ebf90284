import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.lambda_choices import select_by_noise, select_by_range
from exercises.toolkit.models import fit_ridge, fit_shrunk_mean
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats, ints
from solutions.strategies import bootstrap_samples, quarters, regression

BY_HAND, RIDGE = (select_by_range, fit_shrunk_mean), (select_by_noise, fit_ridge)


@st.composite
def problems(draw):
    n, count, q = draw(st.integers(2, 5)), draw(st.integers(2, 6)), draw(st.integers(1, 3))
    X, y = draw(regression(n))
    samples, X_new = draw(bootstrap_samples(count, n)), draw(quarters((q, X.shape[1])))
    level = draw(st.sampled_from([0.5, 0.9, 0.8, 0.95, 0.25, 0.625]))
    return call(*draw(st.sampled_from([RIDGE, RIDGE, BY_HAND])), X, y, samples, X_new, level)


SMALL = (
    call(*BY_HAND, column(0, 0), floats(2, 3), ints([0, 0], [1, 1]), column(0), 0.5),
    call(*BY_HAND, column(0, 0), floats(2, 3), ints([0, 0], [0, 1], [1, 1]), column(0), 0.8),
    call(*BY_HAND, column(0, 0, 0), floats(0, 3, 6), ints([1, 0, 1], [2, 2, 1]), column(0), 0.5),
    call(*RIDGE, column(1, 2), floats(2, 1), ints([0, 0], [1, 0]), column(1, -2, 0), 0.5),
)


@worth(5, "λ를 다시 고른 구간")
@given(problems())
@pinned(*SMALL)
def test_reselected(answer, problem):
    answer.must_match(problem, part=0)


@worth(5, "λ를 고정한 구간")
@given(problems())
@pinned(*SMALL)
def test_fixed(answer, problem):
    answer.must_match(problem, part=1)


def large(learner, count, n, q):
    rng = np.random.default_rng(0)
    X, y, X_new = (rng.integers(-12, 13, shape) / 4 for shape in ((n, 1), n, (q, 1)))
    return call(*learner, X, y, rng.integers(0, n, (count, n)), X_new, 0.975)


@wide(
    problems(),
    numbers=["X", "y", "X_new"],
    large=[large(BY_HAND, 140, 6, 1), large(RIDGE, 3, 300, 2)],
)
def test_wide(answer, problem):
    answer.must_match(problem)
