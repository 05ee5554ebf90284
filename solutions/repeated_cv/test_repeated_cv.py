from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.random import default_rng

from exercises.toolkit.models import fit_linear, fit_mean
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats, index_lists
from solutions.repeated_cv.repeated_cv import repeated_cv
from solutions.strategies import fold_sizes, regression
from solutions.tuning_strategies import (
    ROW_ORDER_ONLY,
    UNEQUAL_ONLY,
    generators,
    now_and_then,
    random_folds,
    random_rows,
    sorted_folds,
    unequal_sizes,
)


@st.composite
def problems(draw):
    sizes = draw(fold_sizes(equal=True, most_folds=3))
    assume(max(sizes) > 1)
    splits = [draw(sorted_folds(sizes)) for _ in range(draw(st.integers(2, 4)))]
    problem = (draw(st.sampled_from([fit_linear, fit_mean])), *draw(regression(sum(sizes))), splits)
    # No spread at all is pinned instead: here it would be the square root of rounding noise.
    assume(repeated_cv(*problem)[1] > 1e-3)
    return call(*problem)


def by_hand(y, *splits):
    return call(fit_mean, column(*[0] * len(y)), floats(*y), [index_lists(*s) for s in splits])


def built(rng, sizes, count, shuffled=False):
    while True:
        splits = [random_folds(rng, sizes, shuffled) for _ in range(count)]
        problem = (fit_linear, *random_rows(rng, sum(sizes)), splits)
        if count == 1 or repeated_cv(*problem)[1] > 1e-2:
            return call(*problem)


SMALL = (
    by_hand([0, 2, 4], [[0], [1], [2]], [[2], [0], [1]]),
    by_hand([0, 0, 2, 2], [[0, 1], [2, 3]], [[0, 2], [1, 3]]),
    by_hand([0, 2, 4, 8], [[0, 2], [1, 3]], [[0, 1], [2, 3]], [[0, 3], [1, 2]]),
)


@worth(6, "평균")
@given(problems())
@pinned(*SMALL)
def test_mean(answer, problem):
    answer.must_match(problem, part=0)


@worth(7, "표준편차")
@given(problems())
@pinned(*SMALL)
def test_std(answer, problem):
    answer.must_match(problem, part=1)


@worth(3, "범위")
@given(problems())
@pinned(*SMALL)
def test_range(answer, problem):
    answer.must_match(problem, part=2)


@worth(2, "크기가 다른 겹", alone=UNEQUAL_ONLY)
@given(problems())
@pinned(by_hand([0, 2, 6], [[0, 1], [2]], [[0, 2], [1]]))
def test_unequal_folds(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 5):
        answer.must_match(built(rng, unequal_sizes(rng), 3))


@worth(1, "나누기가 하나일 때", alone="나누기가 하나뿐일 때만 틀립니다.")
@given(problems())
@pinned(by_hand([0, 2], [[0], [1]]), by_hand([0, 2, 4, 8], [[0, 2], [1, 3]]))
def test_one_split(answer, problem):
    answer.must_match(problem, part=None if problem.is_pinned else 0)


@worth(1, "정렬되지 않은 행 번호", alone=ROW_ORDER_ONLY)
@given(problems())
@pinned(built(default_rng(0), [3, 3], 2, shuffled=True))
def test_row_order(answer, problem):
    answer.must_match(problem, part=0)
    for rng in now_and_then(problem, 10):
        answer.must_match(built(rng, [3, 3], 2, shuffled=True), part=0)


@wide(
    generators.map(lambda rng: built(rng, [2, 3], 2)),
    numbers=["X", "y"],
    large=[built(default_rng(0), [270, 30], 2, shuffled=True), built(default_rng(0), [3, 2], 130)],
)
def test_wide(answer, problem):
    answer.must_match(problem)
