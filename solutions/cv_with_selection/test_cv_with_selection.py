import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.column_choices import fit_row_sum
from exercises.toolkit.models import fit_linear
from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats, index_lists
from solutions.strategies import fold_sizes, folds, is_clear

UNEQUAL_ONLY = "겹의 크기가 모두 같을 때만 맞습니다.\n겹마다 그 겹의 크기로 평균을 내세요."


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
    p = draw(st.integers(1, 5))
    m, tests = draw(st.integers(1, p)), draw(folds(sizes))
    # Hypothesis favours zeros and repeats, which would nearly always tie.
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    X, y = (rng.integers(-12, 13, shape) / 4 for shape in [(sum(sizes), p), sum(sizes)])
    assume(all(decides_clearly(X, y, test, m) for test in tests))
    return call(fit_linear, X, y, tests, m)


def by_hand(fit, m, X, y, *tests):
    """Each of these decides clearly too."""
    return call(fit, floats(*X), floats(*y), index_lists(*tests), m)


FOUR_ROWS = [[0, 0], [3, 0], [0, 3], [3, 1]], [3, 4, 1, 4], [0], [1], [2], [3]
FIVE_ROWS = [[0, 1], [1, 2], [3, 0], [3, 1], [1, 0]], [0, 0, 4, 0, 3], [0, 1], [2], [3], [4]


@worth(3, "겹마다 다시 고르기")
@given(problems(equal=True))
@pinned(by_hand(fit_row_sum, 1, *FOUR_ROWS), by_hand(fit_linear, 2, *FOUR_ROWS))
def test_equal_folds(answer, problem):
    answer.must_match(problem)


@worth(2, "크기가 다른 겹", alone=UNEQUAL_ONLY)
@given(problems(equal=False))
@pinned(by_hand(fit_row_sum, 1, *FIVE_ROWS))
def test_unequal_folds(answer, problem):
    answer.must_match(problem)
