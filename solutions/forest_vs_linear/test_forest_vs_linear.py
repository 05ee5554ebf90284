import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_mean
from exercises.toolkit.trees import fit_stump
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats
from solutions.strategies import integers, permutations, quarters


@st.composite
def problems(draw):
    """Well conditioned, with test rows on both sides of the range and none on its ends."""
    p, spare, m = draw(st.integers(1, 3)), draw(st.integers(0, 3)), draw(st.integers(2, 6))
    corners = np.vstack([-np.ones(p), 2 * np.eye(p) - 1])
    X = np.vstack([corners, draw(quarters((spare, p), -1.5, 1.5))])
    X_test = draw(quarters((m, p), -2, 1.75)) + 0.125
    X_test[0] = X_test[0].clip(-0.875, 0.875)
    X_test[1, draw(st.integers(0, p - 1))] = draw(st.sampled_from([-2.5, 2.5]))
    offsets = draw(integers(p, -2, 2))
    X, X_test = X[draw(permutations(len(X)))] + offsets, X_test[draw(permutations(m))] + offsets
    return call(fit_stump, X, draw(quarters(len(X))), X_test, draw(quarters(m)))


LINE = fit_stump, column(0, 2), floats(1, 5)
PLANE = fit_mean, floats([0, 0], [2, 0], [0, 6]), floats(0, 0, 3)
ORDINARY = (
    call(*LINE, column(0.5, 4), floats(4, 9)),
    call(*LINE, column(0.5, 1.5, -1, 4), floats(4, 4, 0, 6)),
    call(*PLANE, floats([1, 2], [4, 2], [1, 8]), floats(3, 5, 4)),
)


@worth(4, "숲의 오차")
@given(problems())
@pinned(*ORDINARY)
def test_forest(answer, problem):
    answer.must_match(problem, part=0)


@worth(4, "선형 모형의 오차")
@given(problems())
@pinned(*ORDINARY)
def test_linear(answer, problem):
    answer.must_match(problem, part=1)


@worth(1, "범위의 끝", alone="시험 행이 범위의 끝에 놓였을 때만 틀립니다.")
@given(problems())
@pinned(
    call(*LINE, column(2, 4), floats(6, 9)),
    call(*LINE, column(0, 4), floats(2, 9)),
    call(*PLANE, floats([1, 2], [0, 6], [4, 2]), floats(3, 5, 4)),
)
def test_ends(answer, problem):
    answer.must_match(problem)


@worth(1, "시험 행이 없는 쪽", alone="범위 안이나 밖에 시험 행이 하나도 없을 때만 틀립니다.")
@given(problems())
@pinned(call(*LINE, column(0.5), floats(4)), call(*LINE, column(4), floats(8)))
def test_empty_side(answer, problem):
    answer.must_match(problem)


def large_problem(n, m):
    rng = np.random.default_rng(0)
    X = np.vstack([[[-3, -3], [3, -3], [-3, 3]], rng.integers(-12, 13, (n - 3, 2)) / 4])
    X_test = np.vstack([[[0.125, 3.5]], rng.integers(-13, 13, (m - 1, 2)) / 4 + 0.125])
    return call(fit_stump, X, rng.integers(-12, 13, n) / 4, X_test, rng.integers(-12, 13, m) / 4)


@wide(
    problems(),
    numbers=["X", "y", "X_test", "y_test"],
    large=[large_problem(300, 5), large_problem(6, 330)],
)
def test_wide(answer, problem):
    answer.must_match(problem)
