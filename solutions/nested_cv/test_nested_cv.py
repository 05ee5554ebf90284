import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.random import default_rng

from exercises.toolkit.models import fit_ridge, fit_shrunk_mean
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats, index_lists
from solutions.strategies import regression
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

# The sizes of the outer folds, and how many inner folds of one size the rest makes.
SHAPES = [([2, 2], 2), ([3, 3], 3), ([4, 4], 2), ([1, 1, 1], 2), ([2, 2, 2], 2)]


@st.composite
def problems(draw):
    sizes, k = draw(st.sampled_from(SHAPES))
    fit, (X, y) = draw(tunable_fits), draw(regression(sum(sizes)))
    lams, outer = draw(sorted_lambdas(draw(st.integers(2, 3)))), draw(sorted_folds(sizes))
    inner = []
    for test in outer:
        rows = np.delete(np.arange(len(y)), test)
        inner.append([rows[places] for places in draw(sorted_folds([len(rows) // k] * k))])
        assume(has_clear_minimum(cv_values(fit, X, y, lams, inner[-1])))
    return call(fit, X, y, lams, outer, inner)


def built(rng, sizes, counts, lams=(0.25, 2.0), fit=fit_ridge, shuffled=False):
    """`counts[i]` is the number of inner folds of outer fold `i`."""
    lams = list(lams) if isinstance(lams, tuple) else lams
    while True:
        (X, y), outer, inner = random_rows(rng, sum(sizes)), random_folds(rng, sizes, shuffled), []
        for test, k in zip(outer, counts):
            rows = np.delete(np.arange(len(y)), test)
            shares = [len(share) for share in np.array_split(rows, k)]
            inner.append([rows[places] for places in random_folds(rng, shares, shuffled)])
        if all(has_wide_margin(cv_values(fit, X, y, lams, tests)) for tests in inner):
            return call(fit, X, y, lams, outer, inner)


def by_hand(y, lams, outer, *inner):
    X, inner = np.zeros((len(y), 1)), [index_lists(*tests) for tests in inner]
    return call(fit_shrunk_mean, X, floats(*y), lams, index_lists(*outer), inner)


HALVES = [[0, 1], [2, 3]], [[2], [3]], [[0], [1]]
THIRDS = [[0], [1], [2]], [[1], [2]], [[0], [2]], [[0], [1]]
FOURS = [[0, 1, 2, 3], [4, 5, 6, 7]]
ORDINARY = (
    by_hand([0, 4, 4, 4], [0.0, 1.0], *HALVES),
    by_hand([0, 4, 2, 6], [1.0], *HALVES),
    by_hand([2, 4, 8], [0.0, 1.0, 3.0], *THIRDS),
    built(default_rng(0), [2, 2, 2], [2, 2, 2], (0.1, 1.0, 4.0)),
)
UNEQUAL = (
    by_hand([0, 4, 2, 2, 6], [0.0, 1.0], [[0, 1], [2, 3, 4]], [[2, 3], [4]], [[0], [1]]),
    by_hand([4, 4, 4, 0, 4, 4], [0.0, 1.0], [[0, 1, 2], [3, 4, 5]], [[3, 4], [5]], [[0], [1, 2]]),
)
# More inner folds after fewer, and fewer after more.
COUNTS = (
    by_hand([0, 0, 4, 4] * 2, [0.0, 1.0], FOURS, [[4, 6], [5, 7]], [[0], [2], [1], [3]]),
    by_hand([0, 0, 4, 4] * 2, [0.0, 1.0], FOURS, [[4], [5], [6], [7]], [[0, 2], [1, 3]]),
)
# Each inner fit has x = 0 in training or in test, so every λ predicts exactly 0.
# The first, the last, the least and the largest λ all differ.
TIED = call(
    fit_ridge, column(1, 0, 1, 0), floats(6, 0, 3, 0), [1.0, 0.5, 4.0, 2.0], *ORDINARY[0].args[4:]
)


@worth(7, "바깥 겹마다 고른 λ")
@given(problems())
@pinned(*ORDINARY)
def test_picks(answer, problem):
    answer.must_match(problem, part=1)


@worth(7, "바깥 겹에서 잰 오차")
@given(problems())
@pinned(*ORDINARY)
def test_error(answer, problem):
    answer.must_match(problem, part=0)


@worth(1, "동점", alone="안쪽 오차가 같은 후보가 있을 때만 틀립니다.")
@given(problems())
@pinned(TIED)
def test_ties(answer, problem):
    answer.must_match(problem)


@worth(2, "크기가 다른 겹", alone=UNEQUAL_ONLY)
@given(problems())
@pinned(*UNEQUAL)
def test_unequal_folds(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 6):
        answer.must_match(built(rng, unequal_sizes(rng, least=2), [2, 2, 2]))


@worth(1, "바깥 겹마다 다른 안쪽 겹의 수", alone="안쪽 겹의 수가 바깥 겹마다 다를 때만 틀립니다.")
@given(problems())
@pinned(*COUNTS)
def test_inner_counts(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 20):
        answer.must_match(built(rng, [4, 4], rng.permutation([2, 4])))


@worth(1, "배열이거나 정렬되지 않은 lams", alone=LAMS_ONLY)
@given(problems())
@pinned(by_hand([2, 4, 8], floats(3, 0, 1), *THIRDS))
def test_any_lams(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 16):
        answer.must_match(built(rng, [2, 2], [2, 2], random_lambdas(rng)))


@worth(1, "정렬되지 않은 행 번호", alone=ROW_ORDER_ONLY)
@given(problems())
@pinned(built(default_rng(0), [4, 4], [2, 2], shuffled=True))
def test_row_order(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 20):
        answer.must_match(built(rng, [4, 4], [2, 2], shuffled=True))


# Only the last of 130 candidates suits the first outer fold.
MANY_CANDIDATES = by_hand([0, 4, 4, 4], np.arange(129.0, -1, -1), *HALVES)


# The candidates are not scaled, which would bring them near a tie; `shares` makes them integers.
@wide(
    generators.map(lambda rng: built(rng, [2, 3], [2, 2], (3.0, 0.0, 1.0), fit_shrunk_mean)),
    numbers=["X", "y"],
    shares=["lams"],
    large=[built(default_rng(0), [150, 150], [2, 3], shuffled=True), MANY_CANDIDATES],
)
def test_wide(answer, problem):
    answer.must_match(problem)
