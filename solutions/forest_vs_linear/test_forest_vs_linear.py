import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_mean
from exercises.toolkit.trees import fit_stump
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats
from solutions.strategies import integers, permutations, quarters

EDGES_ONLY = "시험 행이 범위의 끝에 놓였거나, 한쪽에 시험 행이 없을 때만 틀립니다."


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


@worth(2, "숲의 오차")
@given(problems())
@pinned(*ORDINARY)
def test_forest(answer, problem):
    answer.must_match(problem, part=0)


@worth(2, "선형 모형의 오차")
@given(problems())
@pinned(*ORDINARY)
def test_linear(answer, problem):
    answer.must_match(problem, part=1)


@worth(1, "범위의 끝과 빈 쪽", alone=EDGES_ONLY)
@given(problems())
@pinned(
    call(*LINE, column(2, 4), floats(6, 9)),
    call(*LINE, column(0, 4), floats(2, 9)),
    call(*LINE, column(0.5), floats(4)),
    call(*LINE, column(4), floats(8)),
)
def test_edges(answer, problem):
    answer.must_match(problem)
