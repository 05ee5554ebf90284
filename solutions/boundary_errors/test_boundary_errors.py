import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats
from solutions.strategies import integers, quarters
from solutions.vote_strategies import untied_predictions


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
    call(floats(0), floats([1, 2, 1]), floats(0.5, 1, 1), 0.0),
)


@worth(7, "보통 입력의 오류율")
@given(problems())
@pinned(*ORDINARY)
def test_rate(answer, problem):
    answer.must_match(problem, part=0)


@worth(7, "보통 입력에서 경계까지의 거리")
@given(problems())
@pinned(*ORDINARY)
def test_distance(answer, problem):
    answer.must_match(problem, part=1)


@worth(3, "틀린 행이 없을 때", alone="틀린 행이 하나도 없을 때만 틀립니다.")
@given(problems())
@pinned(
    call(floats(1), column(1), floats(1), 0.0),
    call(floats(0.25, 0.75), column(-1, 2), floats(1), 0.0),
)
def test_no_errors(answer, problem):
    answer.must_match(problem)


# The last row is wrong however 0.5 is read, which keeps the other edge out.
@worth(3, "예측이 딱 0.5일 때", alone="예측이 0.5이거나 0.5에 아주 가까울 때만 틀립니다.")
@given(problems())
@pinned(
    call(floats(0.5, 0), column(-1, 2), floats(1), 0.0),
    call(floats(0.5, 0), column(1, 2), floats(1), 0.0),
    call(floats(0.501, 0.499), column(-1, 2), floats(1), 0.0),
)
def test_exactly_half(answer, problem):
    answer.must_match(problem)


def large(n, p):
    """Nearly every row is wrong, so a count of them passes 255. b keeps rows off the boundary."""
    rng = np.random.default_rng(0)
    X, w = rng.integers(-12, 13, (n, p)) / 4, rng.choice([-2.0, 1.0, 3.0], p)
    chooses_one = (X @ w + 0.125 < 0) ^ (np.arange(n) % 16 == 1)
    return call(np.where(chooses_one, 0.75, 0.25), X, w, 0.125)


# Scaling X and b keeps each row on its side. w is drawn whole, so it only changes its type.
@wide(problems(), numbers=["X", "b"], shares=["scores", "w"], large=[large(300, 2), large(3, 150)])
def test_wide(answer, problem):
    answer.must_match(problem)
