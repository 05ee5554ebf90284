import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_ridge, fit_shrunk_mean
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats, index_lists
from solutions.strategies import folds, lambdas, permutations, regression
from solutions.tuning_strategies import cv_values, has_clear_minimum, tunable_fits


@st.composite
def problems(draw):
    sizes = draw(st.sampled_from([[2, 2], [3, 2], [3, 4], [4, 4], [1, 2, 2], [2, 3, 1]]))
    fit, (X, y) = draw(tunable_fits), draw(regression(sum(sizes)))
    lams, outer, inner = draw(lambdas(draw(st.integers(2, 3)))), draw(folds(sizes)), []
    for test in outer:
        rows = np.delete(np.arange(len(y)), test)
        k = draw(st.integers(2, min(len(rows), 3)))
        inner.append(np.array_split(rows[draw(permutations(len(rows)))], k))
        assume(has_clear_minimum(cv_values(fit, X, y, lams, inner[-1])))
    return call(fit, X, y, lams, outer, inner)


def by_hand(y, lams, outer, *inner):
    X, inner = np.zeros((len(y), 1)), [index_lists(*tests) for tests in inner]
    return call(fit_shrunk_mean, X, floats(*y), lams, index_lists(*outer), inner)


HALVES = [[0, 1], [2, 3]], [[2], [3]], [[0], [1]]
UNEQUAL_INSIDE = by_hand(
    [4, 4, 4, 0, 4, 4], [1.0, 0.0], [[0, 1, 2], [3, 4, 5]], [[3, 4], [5]], [[0], [1, 2]]
)
ORDINARY = (
    by_hand([0, 4, 4, 4], [0.0, 1.0], *HALVES),
    by_hand([0, 4, 2, 6], [1.0], *HALVES),
    by_hand([2, 4, 8], [3.0, 0.0, 1.0], [[0], [1], [2]], [[1], [2]], [[0], [2]], [[0], [1]]),
    by_hand([0, 4, 2, 2, 6], [1.0, 0.0], [[0, 1], [2, 3, 4]], [[2, 3], [4]], [[0], [1]]),
    UNEQUAL_INSIDE,
)
# Each inner fit has x = 0 in training or in test, so every λ predicts exactly 0.
# The first, the last, the least and the largest λ all differ.
TIED = call(
    fit_ridge, column(1, 0, 1, 0), floats(6, 0, 3, 0), [1.0, 0.5, 4.0, 2.0], *ORDINARY[0].args[4:]
)


@worth(2, "바깥 겹마다 고른 λ")
@given(problems())
@pinned(*ORDINARY)
def test_picks(answer, problem):
    answer.must_match(problem, part=1)


@worth(2, "바깥 겹에서 잰 오차")
@given(problems())
@pinned(*ORDINARY)
def test_error(answer, problem):
    answer.must_match(problem, part=0)


@worth(1, "동점", alone="안쪽 오차가 같은 후보가 있을 때만 틀립니다.")
@given(problems())
@pinned(TIED, UNEQUAL_INSIDE)
def test_ties(answer, problem):
    answer.must_match(problem, part=None if problem.is_pinned else 1)
