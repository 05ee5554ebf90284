import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.folds import even_groups, whole_groups
from exercises.rules.shuffles import fair_groups
from grader.authoring.properties import call, pinned, worth
from solutions.splitter_strategies import (
    FAINT_BIAS_DRAWS,
    draws_from_rng,
    expect,
    labelled_rows,
    split,
)
from solutions.strategies import rngs

# Its neighbour is the same float. And numpy refuses at once to make a table this long, where a
# merely large id would use up the memory and forfeit every property.
HUGE = 2**61
IDS = st.sampled_from([*range(-4, 13), 100, 1000, HUGE, HUGE + 1, -HUGE])
TIDY_ONLY = (
    "개체 번호가 0, 1, 2, … 순서로 놓여 있을 때만 맞습니다.\n"
    "번호는 음수거나 아주 클 수 있고, 한 개체의 행이 서로 떨어져 있을 수 있습니다."
)


@st.composite
def problems(draw, tidy):
    count = draw(st.integers(2, 12))
    ids = range(count) if tidy else draw(st.lists(IDS, min_size=count, max_size=count, unique=True))
    groups = draw(labelled_rows(list(ids), st.integers(1, 4)))
    return call(np.sort(groups) if tidy else groups, draw(st.integers(2, count)), draw(rngs))


TIDY = (
    split([0, 0, 1], 2),
    split([0, 1, 1, 1], 2),
    split([0, 0, 1, 1, 2, 2], 2),
    split([0, 0, 0, 0, 1, 2, 3], 2),
    split([0, 1, 1, 2, 3], 3),
    split([0, 1, 2, 3, 4, 4], 3),
)
UNTIDY = (
    split([1, 2, 2], 2),
    split([0, 1, 0], 2),
    split([0, 1, 0, 1, 2], 3),
    split([-1, 0, 0, 1], 3),
    split([7, -1, 7, 30, 7, -1], 3),
    split([HUGE, HUGE + 1], 2),
    split([9, -2, 9, 4, 9, 4, 9, 0, 9], 2, times=100),
)
# Groups of very different sizes, since a bias mostly comes from heeding them.
REPEATED = (
    split([0, 1, 1, 1, 2, 3], 3, FAINT_BIAS_DRAWS),
    split(np.repeat(range(6), [1, 6, 1, 1, 6, 2]).tolist(), 2, 150),
    split(np.repeat(range(6), [5, 1, 1, 5, 2, 1]).tolist(), 3, 150),
    split(np.repeat(range(17), [1, 1, 4] * 5 + [2, 2]).tolist(), 4, 100),
)

test_draws_from_rng = draws_from_rng(problems(tidy=True), plain=lambda n: list(range(n)))


@worth(2, "개체는 통째로 한 겹에")
@given(problems(tidy=True))
@pinned(*TIDY)
def test_whole_groups(answer, problem):
    expect(answer, whole_groups, "groups", problem)


@worth(2, "고른 개체 수")
@given(problems(tidy=True))
@pinned(*TIDY)
def test_even_groups(answer, problem):
    expect(answer, even_groups, "groups", problem)


@worth(2, "아무 번호, 아무 순서", alone=TIDY_ONLY)
@given(problems(tidy=False))
@pinned(*UNTIDY)
def test_any_ids(answer, problem):
    expect(answer, fair_groups if problem.repeats > 1 else even_groups, "groups", problem)


@worth(4, "치우침 없이 섞기")
@given(st.sampled_from(REPEATED))
def test_uniform(answer, problem):
    expect(answer, fair_groups, "groups", problem)
