import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.strategies import is_clear

EDGES_ONLY = "목표가 어떤 그루 수의 분산이나 바닥 ρσ²과 똑같을 때, 또는 ρ = 1일 때만 틀립니다."


@st.composite
def goals(draw, least_room):
    """`room` is how far the target lies from the floor towards one tree's variance, in percent."""
    rho, sigma2 = draw(st.integers(0, 19)) / 20, draw(st.integers(1, 40)) / 4
    room = draw(st.integers(least_room, 30) | st.integers(least_room, 120))
    target = round(sigma2 * (rho + (1 - rho) * (room + 0.3) / 100), 3)
    variances = sigma2 * (rho + (1 - rho) / np.array([*range(1, 200), np.inf]))
    # Ten times the usual margin, so that comparing with np.isclose is right too.
    assume(target > 0 and is_clear((variances / target - 1) / 10))
    assume(target > variances[-2] or (room < 0 and target < variances[-1]))
    return call(rho, sigma2, target)


@worth(2, "닿을 수 있는 목표")
@given(goals(least_room=2))
@pinned(
    call(0.5, 4.0, 2.9),
    call(0.25, 4.0, 1.8),
    call(0.0, 2.0, 0.9),
    call(0.5, 1.0, 9.0),
    call(0.5, 0.5, 0.4),
    call(0.0, 3.0, 0.0007),
    call(0.0, 4999.5, 1.0),
)
def test_reachable(answer, goal):
    answer.must_match(goal)


@worth(2, "닿지 못하는 목표 가려내기")
@given(goals(least_room=-60))
@pinned(call(0.5, 4.0, 1.5), call(0.5, 4.0, 0.25), call(0.5, 4.0, 2.9))
def test_unreachable(answer, goal):
    answer.must_match(goal)


@worth(1, "경계", alone=EDGES_ONLY)
@given(goals(least_room=-60))
@pinned(
    call(0.5, 4.0, 3.0),
    call(0.5, 4.0, 2.5),
    call(0.5, 4.0, 4.0),
    call(0.5, 4.0, 2.0),
    call(1.0, 2.0, 2.0),
    call(1.0, 2.0, 3.0),
    call(1.0, 2.0, 1.0),
)
def test_edges(answer, goal):
    answer.must_match(goal)
