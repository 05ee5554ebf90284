from hypothesis import given
from hypothesis import strategies as st
from numpy.random import default_rng

from exercises.toolkit.models import fit_linear, fit_mean
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats, index_lists
from solutions.strategies import fold_sizes, regression
from solutions.tuning_strategies import (
    ROW_ORDER_ONLY,
    UNEQUAL_ONLY,
    now_and_then,
    random_folds,
    random_rows,
    sorted_folds,
)


@st.composite
def problems(draw, equal):
    sizes = draw(fold_sizes(equal))
    fit = draw(st.sampled_from([fit_linear, fit_mean]))
    return call(fit, *draw(regression(sum(sizes))), draw(sorted_folds(sizes)))


def built(rng, sizes, shuffled=False):
    return call(fit_linear, *random_rows(rng, sum(sizes)), random_folds(rng, sizes, shuffled))


@worth(7, "크기가 같은 겹")
@given(problems(equal=True))
@pinned(
    call(fit_mean, column(0, 0), floats(0, 2), index_lists([0], [1])),
    call(fit_mean, column(0, 0, 0), floats(0, 2, 6), index_lists([0], [1], [2])),
    call(fit_mean, column(0, 0, 0, 0), floats(0, 2, 4, 8), index_lists([0, 2], [1, 3])),
    call(fit_linear, column(1, 2, 0, 1), floats(0, 2, 4, 8), index_lists([1, 2], [0, 3])),
)
def test_equal_folds(answer, problem):
    answer.must_match(problem)


@worth(2, "크기가 다른 겹", alone=UNEQUAL_ONLY)
@given(problems(equal=False))
@pinned(
    call(fit_mean, column(0, 0, 0), floats(0, 2, 6), index_lists([0, 1], [2])),
    call(fit_mean, column(0, 0, 0, 0), floats(0, 2, 6, 4), index_lists([1], [0, 2, 3])),
)
def test_unequal_folds(answer, problem):
    answer.must_match(problem)


@worth(1, "정렬되지 않은 행 번호", alone=ROW_ORDER_ONLY)
@given(problems(equal=True))
@pinned(call(fit_linear, column(1, 2, 0, 1), floats(0, 2, 4, 8), index_lists([2, 1], [3, 0])))
def test_row_order(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 4):
        answer.must_match(built(rng, [3] * rng.integers(2, 4), shuffled=True))


@wide(
    problems(equal=False),
    numbers=["X", "y"],
    large=[built(default_rng(0), [280, 20], shuffled=True), built(default_rng(0), [1] * 130)],
)
def test_wide(answer, problem):
    answer.must_match(problem)
