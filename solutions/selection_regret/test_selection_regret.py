import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_ridge, fit_shrunk_mean
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats
from solutions.strategies import lambdas, quarters, regression
from solutions.tuning_strategies import has_clear_minimum, tunable_fits


@st.composite
def problems(draw):
    count, k, n, n_new = (draw(st.integers(low, 5)) for low in (1, 2, 2, 1))
    fit, (X, y), lams = draw(tunable_fits), draw(regression(n)), draw(lambdas(count))
    errors = draw(quarters((count, k), 0, 4))
    X_new, y_new = draw(quarters((n_new, X.shape[1]))), draw(quarters(n_new))
    true_errors = [np.mean((y_new - fit(X, y, lam)(X_new)) ** 2) for lam in lams]
    assume(has_clear_minimum(errors.mean(axis=1)) and has_clear_minimum(true_errors))
    return call(fit, X, y, lams, errors, X_new, y_new)


def by_hand(lams, errors, *y_new):
    """Predicts 8, 4 and 2 for λ = 0, 1 and 3."""
    new = np.zeros((len(y_new), 1)), floats(*y_new)
    return call(fit_shrunk_mean, column(0, 0), floats(6, 10), lams, floats(*errors), *new)


ORDINARY = (
    by_hand([0.0, 1.0], [[1, 3], [3, 3]], 5),
    by_hand([0.0, 1.0], [[4, 4, 1], [3, 2, 1.5]], 5),
    by_hand([1.0, 3.0, 0.0], [[0, 0, 9], [2, 2, 2], [1, 4, 4]], 3, 5),
    call(
        fit_ridge,
        column(1, 1),
        floats(2, 6),
        [3.0, 1.0],
        floats([4, 1], [2, 2]),
        column(2),
        floats(1),
    ),
)
# Exact in floating point: a tie in the CV values, in the true errors, and among the best two only.
TIES = (
    by_hand([1.0, 0.0, 3.0], [[1, 3], [2, 2], [3, 1]], 7),
    by_hand([1.0, 0.0], [[3, 3], [1, 3]], 6),
    by_hand([0.0, 1.0, 3.0], [[3, 3], [1, 3], [2, 2]], 3),
)


@worth(1, "교차검증이 고른 λ")
@given(problems())
@pinned(*ORDINARY)
def test_picked(answer, problem):
    answer.must_match(problem, part=0)


@worth(1, "참 오차가 가장 작은 λ")
@given(problems())
@pinned(*ORDINARY)
def test_best(answer, problem):
    answer.must_match(problem, part=1)


@worth(2, "손해")
@given(problems())
@pinned(*ORDINARY)
def test_regret(answer, problem):
    answer.must_match(problem, part=2)


@worth(1, "동점", alone="오차가 같은 후보가 있을 때만 틀립니다.")
@given(problems())
@pinned(*TIES)
def test_ties(answer, problem):
    answer.must_match(problem)
