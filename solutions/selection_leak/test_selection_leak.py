from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.column_choices import ClosestColumns, fit_row_sum
from exercises.toolkit.models import fit_linear
from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats, index_lists
from solutions.strategies import fold_sizes, folds, quarters


@st.composite
def problems(draw):
    """Distances between quarters are exact, so `select` is the same in any order of rows."""
    sizes = draw(fold_sizes(equal=draw(st.booleans())))
    n, n_new, p = sum(sizes), draw(st.integers(1, 3)), draw(st.integers(2, 4))
    X, y, X_new, y_new = (draw(quarters(shape)) for shape in [(n, p), n, (n_new, p), n_new])
    select = ClosestColumns(draw(st.integers(1, p - 1)))
    return call(fit_linear, select, X, y, draw(folds(sizes)), X_new, y_new)


def by_hand(fit, X, y, *tests):
    new = floats([2, 1]), floats(1)
    return call(fit, ClosestColumns(1), floats(*X), floats(*y), index_lists(*tests), *new)


SMALL = (
    by_hand(fit_row_sum, [[0, 3], [1, 0]], [0, 0], [0], [1]),
    by_hand(fit_row_sum, [[0, 3], [1, 0]], [0, 0], [1], [0]),
    by_hand(fit_row_sum, [[0, 3], [1, 0], [1, 2]], [0, 0, 3], [0, 2], [1]),
    by_hand(fit_linear, [[1, 4], [1, 2], [0, 1]], [1, 3, 1], [1], [2], [0]),
)


@worth(3, "먼저 고른 교차검증 오차")
@given(problems())
@pinned(*SMALL)
def test_before(answer, problem):
    answer.must_match(problem, part=0)


@worth(4, "겹 안에서 고른 교차검증 오차")
@given(problems())
@pinned(*SMALL)
def test_inside(answer, problem):
    answer.must_match(problem, part=1)


@worth(3, "참 오차")
@given(problems())
@pinned(*SMALL)
def test_true_error(answer, problem):
    answer.must_match(problem, part=2)
