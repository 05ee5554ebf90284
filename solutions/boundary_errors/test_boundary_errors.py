from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats
from solutions.strategies import integers, quarters
from solutions.vote_strategies import untied_predictions

EDGES_ONLY = "틀린 행이 하나도 없거나, 예측이 0.5이거나 0.5에 아주 가까울 때만 틀립니다."


@st.composite
def problems(draw):
    """No row lies on the boundary, and at least one is wrong."""
    n, p = draw(st.integers(1, 7)), draw(st.integers(1, 3))
    X, w = draw(quarters((n, p))), draw(integers(p, -3, 3)).astype(float)
    axis, b = draw(st.integers(0, p - 1)), draw(st.integers(-4, 4)) / 2
    w[axis] = w[axis] or 1.0
    X[X @ w + b == 0, axis] += 0.25
    scores, row = draw(untied_predictions(1, n))[0], draw(st.integers(0, n - 1))
    if (scores[row] > 0.5) == (X[row] @ w + b > 0):
        scores[row] = 1 - scores[row]
    return call(scores, X, w, b)


ORDINARY = (
    call(floats(0.25, 1), column(1, 3), floats(1), 0.0),
    call(floats(0, 0.75, 0), column(1, -2, 6), floats(1), 0.0),
    call(floats(0), column(0.25), floats(1), 0.0),
    call(floats(1, 1), column(1, 3), floats(2), -3.0),
    call(floats(0), floats([3, -1]), floats(3, 4), 0.0),
    call(floats(0), floats([3, 1]), floats(3, -4), 5.0),
)
EDGES = (
    call(floats(1), column(1), floats(1), 0.0),
    call(floats(0.5, 0), column(-1, 2), floats(1), 0.0),
    call(floats(0.5), column(1), floats(1), 0.0),
    call(floats(0.501, 0.499), column(-1, 2), floats(1), 0.0),
)


@worth(2, "남은 오류율")
@given(problems())
@pinned(*ORDINARY)
def test_rate(answer, problem):
    answer.must_match(problem, part=0)


@worth(2, "경계까지의 거리")
@given(problems())
@pinned(*ORDINARY)
def test_distance(answer, problem):
    answer.must_match(problem, part=1)


@worth(1, "다 맞혔을 때와 딱 0.5일 때", alone=EDGES_ONLY)
@given(problems())
@pinned(*EDGES)
def test_edges(answer, problem):
    answer.must_match(problem)
