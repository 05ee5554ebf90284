import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.column_choices import fit_row_sum
from exercises.toolkit.models import fit_linear
from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats, index_lists
from solutions.strategies import fold_sizes, folds, is_clear, quarters

UNEQUAL_ONLY = "겹의 크기가 모두 같을 때만 맞습니다.\n겹마다 그 겹의 크기로 평균을 내세요."


@st.composite
def problems(draw, equal):
    # One training row alone would score every column 0.
    sizes = draw(fold_sizes(equal).filter(lambda sizes: sum(sizes) - max(sizes) > 1))
    p = draw(st.integers(1, 5))
    m, tests = draw(st.integers(1, p)), draw(folds(sizes))
    X, y = draw(quarters((sum(sizes), p))), draw(quarters(sum(sizes)))
    for test in tests:
        A, b = np.delete(X, test, axis=0), np.delete(y, test)
        scores = np.sort(np.abs(A.T @ (b - b.mean())))
        assume(is_clear(scores[-m] - scores[:-m]))
    return call(fit_linear, X, y, tests, m)


HALVES, SINGLES = index_lists([0, 1], [2, 3]), index_lists([0], [1], [2])


@worth(3, "겹마다 다시 고르기")
@given(problems(equal=True))
@pinned(
    call(fit_row_sum, floats([1, 0], [0, 0], [1, 0], [1, 2]), floats(2, 0, 4, 0), HALVES, 1),
    call(fit_row_sum, floats([0, 2], [1, 0], [3, 1]), floats(0, 2, 6), SINGLES, 1),
    call(fit_linear, floats([0, 2], [1, 0], [3, 1]), floats(0, 2, 6), SINGLES, 2),
)
def test_equal_folds(answer, problem):
    answer.must_match(problem)


@worth(2, "크기가 다른 겹", alone=UNEQUAL_ONLY)
@given(problems(equal=False))
@pinned(
    call(
        fit_row_sum,
        floats([1, 0], [0, 0], [1, 0], [1, 2]),
        floats(2, 0, 4, 1),
        index_lists([0, 1], [2], [3]),
        1,
    )
)
def test_unequal_folds(answer, problem):
    answer.must_match(problem)
