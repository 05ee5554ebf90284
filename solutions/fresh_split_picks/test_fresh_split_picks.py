import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_shrunk_mean
from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats, index_lists
from solutions.strategies import fold_sizes, folds, lambdas, regression
from solutions.tuning_strategies import cv_values, has_clear_minimum, tunable_fits


@st.composite
def problems(draw):
    sizes = draw(fold_sizes(equal=draw(st.booleans()), most_folds=3))
    fit, (X, y) = draw(tunable_fits), draw(regression(sum(sizes)))
    lams = draw(lambdas(draw(st.integers(2, 3))))
    splits = [draw(folds(sizes)) for _ in lams]
    table = [cv_values(fit, X, y, lams, tests) for tests in splits]
    assume(all(map(has_clear_minimum, [*table, np.diag(table)])))
    return call(fit, X, y, lams, splits)


def by_hand(y, lams, *splits):
    splits = [index_lists(*tests) for tests in splits]
    return call(fit_shrunk_mean, np.zeros((len(y), 1)), floats(*y), lams, splits)


A, B, C = [[0, 1], [2, 3]], [[0, 2], [1, 3]], [[0, 3], [1, 2]]
ORDINARY = (
    by_hand([2, 4], [1.0], [[0], [1]]),
    by_hand([2, 2, 4, 4], [0.0, 1.0], A, B),
    by_hand([0, 0, 4, 4], [3.0, 0.0], A, B),
    by_hand([0, 4, 6], [1.0, 0.0], [[0, 1], [2]], [[0], [1, 2]]),
    by_hand([4, 0, 4], [1.0, 0.0], [[0, 1], [2]], [[0], [1, 2]]),
    by_hand([0, 2, 4, 8], [1.0, 7.0, 0.0, 3.0], A, B, C, B),
)


@worth(4, "따로 쓸 때의 교차검증 값")
@given(problems())
@pinned(*ORDINARY)
def test_fresh_errors(answer, problem):
    answer.must_match(problem, part=0)


@worth(2, "따로 쓸 때 고른 λ")
@given(problems())
@pinned(*ORDINARY)
def test_fresh_pick(answer, problem):
    answer.must_match(problem, part=1)


@worth(3, "함께 쓸 때 고른 λ")
@given(problems())
@pinned(*ORDINARY)
def test_shared_picks(answer, problem):
    answer.must_match(problem, part=2)


@worth(1, "동점", alone="교차검증 값이 같은 후보가 있을 때만 틀립니다.")
@given(problems())
@pinned(by_hand([0, 0, 0, 0], [1.0, 0.0, 3.0], A, B, C))
def test_ties(answer, problem):
    answer.must_match(problem)
