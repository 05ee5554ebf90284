import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.random import default_rng

from exercises.toolkit.models import fit_ridge, fit_shrunk_mean
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats, index_lists
from solutions.strategies import fold_sizes, regression
from solutions.tuning_strategies import (
    LAMS_ONLY,
    ROW_ORDER_ONLY,
    UNEQUAL_ONLY,
    cv_values,
    generators,
    has_clear_minimum,
    has_wide_margin,
    now_and_then,
    random_folds,
    random_lambdas,
    random_rows,
    sorted_folds,
    sorted_lambdas,
    tunable_fits,
    unequal_sizes,
)


@st.composite
def problems(draw):
    sizes = draw(fold_sizes(equal=True, most_folds=3))
    fit, (X, y) = draw(tunable_fits), draw(regression(sum(sizes)))
    lams = draw(sorted_lambdas(draw(st.integers(2, 3))))
    splits = [draw(sorted_folds(sizes)) for _ in lams]
    table = [cv_values(fit, X, y, lams, tests) for tests in splits]
    assume(all(map(has_clear_minimum, [*table, np.diag(table)])))
    return call(fit, X, y, lams, splits)


def by_hand(y, lams, *splits):
    splits = [index_lists(*tests) for tests in splits]
    return call(fit_shrunk_mean, np.zeros((len(y), 1)), floats(*y), lams, splits)


def built(rng, sizes, lams=(0.25, 2.0), fit=fit_ridge, shuffled=False):
    lams = list(lams) if isinstance(lams, tuple) else lams
    while True:
        X, y = random_rows(rng, sum(sizes))
        splits = [random_folds(rng, sizes, shuffled) for _ in lams]
        table = [cv_values(fit, X, y, lams, tests) for tests in splits]
        if all(map(has_wide_margin, [*table, np.diag(table)])):
            return call(fit, X, y, lams, splits)


A, B, C = [[0, 1], [2, 3]], [[0, 2], [1, 3]], [[0, 3], [1, 2]]
ORDINARY = (
    by_hand([2, 4], [1.0], [[0], [1]]),
    by_hand([2, 2, 4, 4], [0.0, 1.0], A, B),
    by_hand([0, 0, 4, 4], [0.0, 3.0], B, A),
    by_hand([0, 2, 4, 8], [0.0, 1.0, 3.0, 7.0], C, A, B, B),
)


@worth(6, "따로 쓸 때의 교차검증 값")
@given(problems())
@pinned(*ORDINARY)
def test_fresh_errors(answer, problem):
    answer.must_match(problem, part=0)


@worth(3, "따로 쓸 때 고른 λ")
@given(problems())
@pinned(*ORDINARY)
def test_fresh_pick(answer, problem):
    answer.must_match(problem, part=1)


@worth(6, "함께 쓸 때 고른 λ")
@given(problems())
@pinned(*ORDINARY)
def test_shared_picks(answer, problem):
    answer.must_match(problem, part=2)


@worth(1, "동점", alone="교차검증 값이 같은 후보가 있을 때만 틀립니다.")
@given(problems())
@pinned(by_hand([0, 0, 0, 0], [1.0, 0.0, 3.0], A, B, C))
def test_ties(answer, problem):
    answer.must_match(problem)


@worth(2, "크기가 다른 겹", alone=UNEQUAL_ONLY)
@given(problems())
@pinned(
    by_hand([0, 4, 6], [0.0, 1.0], [[0], [1, 2]], [[0, 1], [2]]),
    by_hand([4, 0, 4], [0.0, 1.0], [[0], [1, 2]], [[0, 1], [2]]),
)
def test_unequal_folds(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 6):
        answer.must_match(built(rng, unequal_sizes(rng)))


@worth(1, "배열이거나 정렬되지 않은 lams", alone=LAMS_ONLY)
@given(problems())
@pinned(by_hand([0, 0, 4, 4], [3.0, 0.0], A, B), by_hand([0, 2, 4, 8], floats(1, 7, 0), A, B, C))
def test_any_lams(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 12):
        answer.must_match(built(rng, [2, 2], random_lambdas(rng)))


@worth(1, "정렬되지 않은 행 번호", alone=ROW_ORDER_ONLY)
@given(problems())
@pinned(built(default_rng(0), [3, 3], shuffled=True))
def test_row_order(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 16):
        answer.must_match(built(rng, [3, 3], shuffled=True))


# The candidates are not scaled, which would bring them near a tie; `shares` makes them integers.
@wide(
    generators.map(lambda rng: built(rng, [2, 3], (3.0, 0.0, 1.0), fit_shrunk_mean)),
    numbers=["X", "y"],
    shares=["lams"],
    large=[built(default_rng(0), [270, 30], shuffled=True)],
)
def test_wide(answer, problem):
    answer.must_match(problem)
