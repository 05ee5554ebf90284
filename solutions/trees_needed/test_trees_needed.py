from itertools import product

import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.strategies import is_clear


@st.composite
def goals(draw, least_room):
    """`room` is how far the target lies from the floor towards one tree's variance, in percent."""
    rho, sigma2 = draw(st.integers(0, 19)) / 20, draw(st.integers(1, 40)) / 4
    room = draw(st.integers(least_room, 30) | st.integers(least_room, 99))
    target = round(sigma2 * (rho + (1 - rho) * (room + 0.3) / 100), 3)
    variances = sigma2 * (rho + (1 - rho) / np.array([*range(1, 200), np.inf]))
    # Ten times the usual margin, so that comparing with np.isclose is right too.
    assume(target > 0 and is_clear((variances / target - 1) / 10))
    assume(target > variances[-2] or (room < 0 and target < variances[-1]))
    return call(rho, sigma2, target)


@worth(9, "여러 그루를 심어 넘어서는 목표")
@given(goals(least_room=2))
@pinned(call(0.5, 4.0, 2.9), call(0.25, 4.0, 1.8), call(0.0, 2.0, 0.9), call(0.5, 0.5, 0.4))
def test_reachable(answer, goal):
    answer.must_match(goal)


@worth(4, "바닥보다 낮은 목표 가려내기", alone="목표가 바닥 ρσ²보다 낮을 때만 틀립니다.")
@given(goals(least_room=-60))
@pinned(call(0.5, 4.0, 1.5), call(0.5, 4.0, 0.25), call(0.5, 4.0, 2.9))
def test_unreachable(answer, goal):
    answer.must_match(goal)


@worth(2, "분산과 똑같은 목표", alone="목표가 어떤 그루 수의 분산과 똑같을 때만 틀립니다.")
@given(goals(least_room=2))
@pinned(call(0.5, 4.0, 3.0), call(0.5, 4.0, 2.5), call(0.5, 4.0, 4.0))
def test_on_target(answer, goal):
    answer.must_match(goal)


@worth(1, "바닥과 똑같은 목표", alone="목표가 바닥 ρσ²과 똑같을 때만 틀립니다.")
@given(goals(least_room=2))
@pinned(call(0.5, 4.0, 2.0))
def test_on_the_floor(answer, goal):
    answer.must_match(goal)


@worth(1, "ρ = 1일 때", alone="ρ = 1일 때만 틀립니다.")
@given(goals(least_room=2))
@pinned(call(1.0, 2.0, 2.0), call(1.0, 2.0, 3.0), call(1.0, 2.0, 1.0))
def test_identical_trees(answer, goal):
    answer.must_match(goal)


@worth(2, "한 그루로 넉넉한 목표", alone="목표가 한 그루의 분산보다 클 때만 틀립니다.")
@given(goals(least_room=2))
@pinned(call(0.5, 1.0, 9.0), call(0.5, 4.0, 4.25), call(0.0, 2.0, 2.5))
def test_one_tree(answer, goal):
    answer.must_match(goal)


@worth(1, "수천 그루가 필요한 목표", alone="수천 그루가 필요할 때만 틀립니다.")
@given(goals(least_room=2))
@pinned(call(0.0, 3.0, 0.0007), call(0.0, 4999.5, 1.0))
def test_thousands(answer, goal):
    answer.must_match(goal)


def whole_goals():
    """σ² and the target as integers, small and large, but never exactly on a boundary."""
    for rho, sigma2, target in product((0, 0.25, 0.5, 1), (7, 11, 7001), (2, 3, 5, 9, 4000)):
        room = target - rho * sigma2
        if room < 0 or rho == 1 or (room and (1 - rho) * sigma2 % room):
            yield call(rho, sigma2, target)


# Not `numbers`: verify proves that by cutting the result to an integer, which it already is.
@wide(goals(least_room=-60), sweep=[*whole_goals(), call(0.5, 4 / 1024, 2.1875 / 1024)])
def test_wide(answer, goal):
    answer.must_match(goal)
