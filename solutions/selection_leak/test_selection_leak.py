from hypothesis import given
from hypothesis import strategies as st
from numpy.random import default_rng

from exercises.toolkit.column_choices import ClosestColumns, fit_row_sum
from exercises.toolkit.models import fit_linear
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats, index_lists
from solutions.strategies import fold_sizes, quarters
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
    """Distances between quarters are exact, so `select` is the same in any order of rows."""
    sizes = draw(fold_sizes(equal=True))
    n, n_new, p = sum(sizes), draw(st.integers(1, 3)), draw(st.integers(2, 4))
    X, y, X_new, y_new = (draw(quarters(shape)) for shape in [(n, p), n, (n_new, p), n_new])
    select = ClosestColumns(draw(st.integers(1, p - 1)))
    return call(fit_linear, select, X, y, draw(sorted_folds(sizes)), X_new, y_new)


def by_hand(fit, X, y, *tests):
    new = floats([2, 1]), floats(1)
    return call(fit, ClosestColumns(1), floats(*X), floats(*y), index_lists(*tests), *new)


def built(rng, sizes, p=3, n_new=2, shuffled=False):
    rows, tests = random_rows(rng, sum(sizes), p), random_folds(rng, sizes, shuffled)
    return call(fit_linear, ClosestColumns(2), *rows, tests, *random_rows(rng, n_new, p))


def estimates_match(answer, problem):
    """The true error has no folds, so a slip in it costs nothing on their edges."""
    answer.must_match(problem, part=0)
    answer.must_match(problem, part=1)


SMALL = (
    by_hand(fit_row_sum, [[0, 3], [1, 0]], [0, 0], [0], [1]),
    by_hand(fit_row_sum, [[0, 3], [1, 0]], [0, 0], [1], [0]),
    by_hand(fit_row_sum, [[0, 3], [1, 0], [1, 2], [2, 0]], [0, 0, 3, 0], [0, 2], [1, 3]),
    by_hand(fit_linear, [[1, 4], [1, 2], [0, 1]], [1, 3, 1], [1], [2], [0]),
)


@worth(5, "먼저 고른 교차검증 오차")
@given(problems())
@pinned(*SMALL)
def test_before(answer, problem):
    answer.must_match(problem, part=0)


@worth(7, "겹 안에서 고른 교차검증 오차")
@given(problems())
@pinned(*SMALL)
def test_inside(answer, problem):
    answer.must_match(problem, part=1)


@worth(5, "참 오차")
@given(problems())
@pinned(*SMALL)
def test_true_error(answer, problem):
    answer.must_match(problem, part=2)


@worth(2, "크기가 다른 겹", alone=UNEQUAL_ONLY)
@given(problems())
@pinned(by_hand(fit_row_sum, [[0, 3], [1, 0], [1, 2]], [0, 0, 3], [0, 2], [1]))
def test_unequal_folds(answer, problem):
    estimates_match(answer, problem)
    for rng in now_and_then(problem, 5):
        estimates_match(answer, built(rng, unequal_sizes(rng)))


@worth(1, "정렬되지 않은 행 번호", alone=ROW_ORDER_ONLY)
@given(problems())
@pinned(by_hand(fit_row_sum, [[0, 3], [1, 0], [1, 2], [2, 0]], [0, 0, 3, 0], [2, 0], [3, 1]))
def test_row_order(answer, problem):
    estimates_match(answer, problem)
    for rng in now_and_then(problem, 10):
        estimates_match(answer, built(rng, [3, 3], shuffled=True))


# With fewer training rows, the order of the columns would show in the rounding at a large scale.
@wide(
    generators.map(lambda rng: built(rng, [4, 5])),
    numbers=["X", "y", "X_new", "y_new"],
    large=[
        built(default_rng(0), [270, 30], n_new=130, shuffled=True),
        built(default_rng(0), [2, 3], p=300),
    ],
)
def test_wide(answer, problem):
    answer.must_match(problem)
