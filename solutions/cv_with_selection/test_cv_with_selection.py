import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.random import default_rng

from exercises.toolkit.column_choices import fit_row_sum
from exercises.toolkit.models import fit_linear
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats, index_lists
from solutions.strategies import fold_sizes, is_clear
from solutions.tuning_strategies import (
    ROW_ORDER_ONLY,
    UNEQUAL_ONLY,
    generators,
    now_and_then,
    random_folds,
    random_rows,
    sorted_folds,
)


def decides_clearly(X, y, test, m):
    """No tie at rank `m`, nor under the usual wrong scores: there a tie would hide the mistake."""
    A, b = np.delete(X, test, axis=0), np.delete(y, test)
    products = A.T @ (b - b.mean())
    others = [A.T @ b, A.T @ (b - y.mean()), abs(A.T) @ abs(b - b.mean()), X.T @ (y - y.mean())]
    if not is_clear(spreads := A.std(axis=0)):
        return False
    scores = np.sort([products, -abs(products), *np.abs([products, products / spreads, *others])])
    return is_clear(scores[:, [-m]] - scores[:, :-m])


@st.composite
def problems(draw, equal):
    # On two training rows, every column's correlation is 1 or -1.
    sizes = draw(fold_sizes(equal).filter(lambda sizes: sum(sizes) - max(sizes) > 2))
    p = draw(st.integers(2, 5))
    m, tests = draw(st.integers(1, p - 1)), draw(sorted_folds(sizes))
    # Hypothesis favours zeros and repeats, which would nearly always tie.
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    X, y = (rng.integers(-12, 13, shape) / 4 for shape in [(sum(sizes), p), sum(sizes)])
    assume(all(decides_clearly(X, y, test, m) for test in tests))
    return call(fit_linear, X, y, tests, m)


def built(rng, sizes, p, m, shuffled=False):
    while True:
        (X, y), tests = random_rows(rng, sum(sizes), p), random_folds(rng, sizes, shuffled)
        if all(decides_clearly(X, y, test, m) for test in tests):
            return call(fit_linear, X, y, tests, m)


def by_hand(fit, m, X, y, *tests):
    """Each of these decides clearly too."""
    return call(fit, floats(*X), floats(*y), index_lists(*tests), m)


FOUR_ROWS = [[0, 0], [3, 0], [0, 3], [3, 1]], [3, 4, 1, 4], [0], [1], [2], [3]
FIVE_ROWS = [[0, 1], [1, 2], [3, 0], [3, 1], [1, 0]], [0, 0, 4, 0, 3], [0, 1], [2], [3], [4]


@worth(6, "겹마다 다시 고르기")
@given(problems(equal=True))
@pinned(
    by_hand(fit_row_sum, 1, *FOUR_ROWS),
    built(default_rng(0), [2, 2, 2], 3, 2),
    built(default_rng(1), [3, 3], 4, 2),
)
def test_equal_folds(answer, problem):
    answer.must_match(problem)


@worth(2, "크기가 다른 겹", alone=UNEQUAL_ONLY)
@given(problems(equal=False))
@pinned(by_hand(fit_row_sum, 1, *FIVE_ROWS))
def test_unequal_folds(answer, problem):
    answer.must_match(problem)


@worth(1, "열을 모두 남길 때", alone="m이 열의 수와 같을 때만 틀립니다.")
@given(problems(equal=True))
@pinned(by_hand(fit_linear, 2, *FOUR_ROWS), built(default_rng(0), [1] * 4, 1, 1))
def test_all_columns(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 6):
        answer.must_match(built(rng, [2, 2, 2], 3, 3))


@worth(1, "정렬되지 않은 행 번호", alone=ROW_ORDER_ONLY)
@given(problems(equal=True))
@pinned(built(default_rng(0), [3, 3], 2, 1, shuffled=True))
def test_row_order(answer, problem):
    answer.must_match(problem)
    for rng in now_and_then(problem, 6):
        answer.must_match(built(rng, [3, 3], 3, 2, shuffled=True))


# With fewer training rows, the order of the columns would show in the rounding at a large scale.
@wide(
    generators.map(lambda rng: built(rng, [3, 3, 2], 4, 2)),
    numbers=["X", "y"],
    large=[
        built(default_rng(0), [270, 30], 3, 2, shuffled=True),
        built(default_rng(0), [5, 5], 300, 3),
    ],
)
def test_wide(answer, problem):
    answer.must_match(problem)
