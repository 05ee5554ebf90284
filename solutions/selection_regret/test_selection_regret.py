import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_ridge, fit_shrunk_mean
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats
from solutions.strategies import lambdas, quarters, regression
from solutions.tuning_strategies import has_clear_minimum, tunable_fits


@st.composite
def problems(draw):
    count, k, n, n_new = (draw(st.integers(low, 5)) for low in (1, 2, 2, 1))
    fit, (X, y), lams = draw(tunable_fits), draw(regression(n)), draw(lambdas(count))
    lams, errors = sorted(map(float, lams)), draw(quarters((count, k), 0, 4))
    X_new, y_new = draw(quarters((n_new, X.shape[1]))), draw(quarters(n_new))
    true_errors = [np.mean((y_new - fit(X, y, lam)(X_new)) ** 2) for lam in lams]
    assume(has_clear_minimum(errors.mean(axis=1)) and has_clear_minimum(true_errors))
    return call(fit, X, y, lams, errors, X_new, y_new)


def shuffled(problem):
    """Other lengths give other orders."""
    fit, X, y, lams, errors, X_new, y_new = problem.args
    order = np.random.default_rng(errors.size).permutation(len(lams))
    return call(fit, X, y, [lams[i] for i in order], errors[order], X_new, y_new)


def by_hand(lams, errors, *y_new):
    """Predicts 8, 4 and 2 for λ = 0, 1 and 3."""
    new = np.zeros((len(y_new), 1)), floats(*y_new)
    return call(fit_shrunk_mean, column(0, 0), floats(6, 10), lams, floats(*errors), *new)


ORDINARY = (
    by_hand([0.0, 1.0], [[1, 3], [3, 3]], 5),
    by_hand([0.0, 1.0], [[4, 4, 1], [3, 2, 1.5]], 5),
    by_hand([0.0, 1.0, 3.0], [[1, 4, 4], [0, 0, 9], [2, 2, 2]], 3, 5),
    call(
        fit_ridge,
        column(1),
        floats(4),
        [1.0, 3.0],
        floats([4, 1], [2, 2]),
        column(1, 2),
        floats(3, 4),
    ),
    call(
        fit_ridge,
        column(1, 1),
        floats(2, 6),
        [1.0, 3.0],
        floats([2, 2], [4, 1]),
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


@worth(4, "교차검증이 고른 λ")
@given(problems())
@pinned(*ORDINARY)
def test_picked(answer, problem):
    answer.must_match(problem, part=0)


@worth(4, "참 오차가 가장 작은 λ")
@given(problems())
@pinned(*ORDINARY)
def test_best(answer, problem):
    answer.must_match(problem, part=1)


@worth(7, "손해")
@given(problems())
@pinned(*ORDINARY)
def test_regret(answer, problem):
    answer.must_match(problem, part=2)


@worth(2, "동점", alone="오차가 같은 후보가 있을 때만 틀립니다.")
@given(problems())
@pinned(*TIES)
def test_ties(answer, problem):
    answer.must_match(problem)


@worth(2, "lams가 아무 순서일 때", alone="lams가 오름차순일 때만 맞습니다.")
@given(problems())
@pinned(
    by_hand([1.0, 0.0], [[3, 3], [1, 3]], 5),
    by_hand([1.0, 3.0, 0.0], [[0, 0, 9], [2, 2, 2], [1, 4, 4]], 3, 5),
)
def test_unsorted(answer, problem):
    answer.must_match(problem)
    if len(problem.args[3]) > 3:
        answer.must_match(shuffled(problem))


@worth(1, "lams가 배열일 때", alone="lams가 리스트일 때만 맞습니다.")
@given(problems())
@pinned(
    by_hand(floats(0, 1), [[1, 3], [3, 3]], 5),
    by_hand(floats(0, 1, 3), [[1, 4, 4], [0, 0, 9], [2, 2, 2]], 3, 5),
)
def test_array(answer, problem):
    answer.must_match(problem)


def large(count, k, n_new):
    """Both choices fall among the last candidates."""
    rng = np.random.default_rng(0)
    errors = rng.integers(8, 17, (count, k)) / 4
    errors[-2] /= 4
    return by_hand(np.arange(count)[::-1] / 4, errors, *rng.integers(16, 25, n_new) / 4)


@wide(
    problems().map(shuffled),
    numbers=["X", "y", "lams", "fold_errors", "X_new", "y_new"],
    large=[large(140, 2, 2), large(3, 300, 300)],
)
def test_wide(answer, problem):
    answer.must_match(problem)
