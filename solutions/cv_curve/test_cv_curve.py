import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.random import default_rng

from exercises.toolkit.models import fit_ridge, fit_shrunk_mean
from exercises.toolkit.resplitting import ShiftingSplit
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats
from solutions.strategies import fold_sizes, regression
from solutions.tuning_strategies import (
    LAMS_ONLY,
    ROW_ORDER_ONLY,
    UNEQUAL_ONLY,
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
def problems(draw, alone):
    sizes = draw(fold_sizes(equal=True))
    lams = draw(sorted_lambdas(1 if alone else draw(st.integers(2, 4))))
    split = ShiftingSplit([fold.tolist() for fold in draw(sorted_folds(sizes))])
    return call(draw(tunable_fits), *draw(regression(sum(sizes))), lams, split)


def by_hand(y, lams, *first):
    return call(fit_shrunk_mean, column(*[0] * len(y)), floats(*y), lams, ShiftingSplit([*first]))


def built(rng, sizes, lams=(0.25, 2.0), shuffled=False):
    split = ShiftingSplit([fold.tolist() for fold in random_folds(rng, sizes, shuffled)])
    lams = list(lams) if isinstance(lams, tuple) else lams
    return call(fit_ridge, *random_rows(rng, sum(sizes)), lams, split)


@worth(7, "후보 하나의 겹별 오차")
@given(problems(alone=True))
@pinned(
    by_hand([0, 4], [1.0], [0], [1]),
    by_hand([0, 4, 8], [1.0], [2], [0], [1]),
    call(fit_ridge, column(1, 1, 0, 1), floats(0, 2, 4, 8), [0.5], ShiftingSplit([[1, 2], [0, 3]])),
)
def test_one_candidate(answer, problem):
    answer.must_match(problem)


@worth(8, "모든 후보에 같은 나누기")
@given(problems(alone=False))
@pinned(
    by_hand([0, 4], [0.0, 1.0], [0], [1]),
    by_hand([0, 4, 6, 2], [0.0, 1.0, 3.0], [0, 1], [2, 3]),
    by_hand([0, 4, 6, 1, 9], [0.0, 0.5, 1.0, 3.0, 7.0], [0], [2], [1], [4], [3]),
)
def test_shared_folds(answer, problem):
    answer.must_match(problem)


@worth(2, "크기가 다른 겹", alone=UNEQUAL_ONLY)
@given(problems(alone=False))
@pinned(
    by_hand([0, 4, 6], [0.0, 1.0], [0, 1], [2]),
    by_hand([0, 4, 6, 1, 9, 5, 2], [0.0, 1.0], [0, 6], [2], [1, 5], [4], [3]),
)
def test_unequal_folds(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 4):
        answer.must_match(built(rng, unequal_sizes(rng)))


@worth(2, "배열이거나 정렬되지 않은 lams", alone=LAMS_ONLY)
@given(problems(alone=False))
@pinned(by_hand([0, 4], [1.0, 0.0], [0], [1]), by_hand([0, 4], floats(1, 0, 3), [0], [1]))
def test_any_lams(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 6):
        answer.must_match(built(rng, [2, 2], random_lambdas(rng)))


@worth(1, "정렬되지 않은 행 번호", alone=ROW_ORDER_ONLY)
@given(problems(alone=False))
@pinned(
    call(fit_ridge, column(1, 2, 0, 1), floats(0, 2, 4, 8), [0.5], ShiftingSplit([[2, 1], [3, 0]]))
)
def test_row_order(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 8):
        answer.must_match(built(rng, [3, 3], shuffled=True))


@wide(
    problems(alone=False),
    numbers=["X", "y", "lams"],
    large=[
        built(default_rng(0), [280, 20], shuffled=True),
        built(default_rng(0), [2, 1], np.arange(130, 0, -1) / 16),
    ],
)
def test_wide(answer, problem):
    answer.must_match(problem)
