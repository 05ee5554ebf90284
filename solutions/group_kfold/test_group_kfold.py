import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.folds import even_groups, whole_groups
from exercises.rules.shuffles import fair_groups
from grader.authoring.properties import call, pinned, wide, worth
from solutions.splitter_strategies import (
    FAINT_BIAS_DRAWS,
    FEW_EXAMPLES,
    HUGE,
    draws_from_rng,
    expect,
    expect_fair,
    labelled_rows,
    split,
)
from solutions.strategies import rngs

IDS = st.sampled_from([*range(-4, 13), 100, 1000, HUGE, HUGE + 1, -HUGE])
TIDY_ONLY = (
    "개체 번호가 0, 1, 2, … 순서로 놓여 있을 때만 맞습니다.\n"
    "번호는 음수거나 아주 클 수 있고, 한 개체의 행이 서로 떨어져 있을 수 있습니다."
)
DIVISIBLE_ONLY = (
    "개체의 수가 k로 나누어떨어지지 않을 때만 틀립니다.\n"
    "남는 개체도 빠짐없이, 서로 다른 겹에 하나씩 들어가야 합니다."
)


@st.composite
def problems(draw, tidy=True, remainder=False):
    k = draw(st.integers(2, 8 if remainder else 12))
    count = k * draw(st.integers(1, 12 // k)) + (draw(st.integers(1, k - 1)) if remainder else 0)
    ids = range(count) if tidy else draw(st.lists(IDS, min_size=count, max_size=count, unique=True))
    groups = draw(labelled_rows(list(ids), st.integers(1, 4)))
    return call(np.sort(groups) if tidy else groups, k, draw(rngs))


def sized(sizes, k, times=1):
    return split(np.repeat(range(len(sizes)), sizes).tolist(), k, times)


def scattered(sizes, k):
    groups = np.repeat(3 * np.arange(len(sizes)) - 4, sizes)
    return split(np.roll(groups, -1).tolist(), k)


TIDY = (
    sized([2, 1], 2),
    sized([1, 3], 2),
    sized([2, 2, 2], 3),
    sized([4, 1, 1, 1], 2),
    sized([1, 2, 1, 1, 1, 2], 3),
)
WITH_REMAINDER = (sized([2, 2, 2], 2), sized([1, 2, 1, 1], 3), sized([1, 1, 1, 1, 2], 3))
UNTIDY = (
    split([1, 2, 2], 2),
    split([0, 1, 0], 2),
    split([0, 1, 0, 1, 2], 3),
    split([-1, 0, 0, 1], 3),
    split([7, -1, 7, 30, 7, -1], 3),
    split([HUGE, HUGE + 1], 2),
    # So many groups that a fixed seed seldom leaves them in order.
    split([9, -2, 9, 4, 9, 4, 9, 0, 9, 7, 30, -5, 12, 1], 3, times=100),
)
# Groups of very different sizes, since a bias mostly comes from heeding them.
REPEATED = (
    sized([1, 10, 10, 1], 2, 200),
    sized([5, 1, 1, 5, 2, 1], 3, 150),
    sized([1, 1, 4] * 5 + [2], 4, 100),
)
REPEATED_WITH_REMAINDER = (
    sized([1, 3, 1, 1], 3, FAINT_BIAS_DRAWS),
    sized([1, 1, 4] * 5 + [2, 2], 4, 100),
)

test_draws_from_rng = draws_from_rng(problems(), "groups", plain=lambda n: list(range(n)))


@worth(4, "개체는 통째로 한 겹에")
@given(problems())
@pinned(*TIDY)
def test_whole_groups(answer, problem):
    expect(answer, whole_groups, "groups", problem)


@worth(2, "나누어떨어질 때 같은 개체 수")
@given(problems())
@pinned(*TIDY, *REPEATED)
def test_even_groups(answer, problem):
    expect(answer, even_groups, "groups", problem)


@worth(6, "나누어떨어질 때 치우침 없이 섞기")
@given(st.sampled_from(REPEATED))
@pinned(sized([1] * 24, 6))
def test_uniform(answer, problem):
    expect_fair(answer, fair_groups, "groups", problem)


@worth(3, "아무 번호, 아무 순서", alone=TIDY_ONLY)
@given(problems(tidy=False))
@pinned(*UNTIDY)
def test_any_ids(answer, problem):
    expect(answer, even_groups, "groups", problem)
    if problem.repeats > 1:
        expect_fair(answer, fair_groups, "groups", problem)


@worth(3, "남는 개체도 고르게", alone=DIVISIBLE_ONLY, examples=FEW_EXAMPLES)
@given(problems(remainder=True))
@pinned(*WITH_REMAINDER, *REPEATED_WITH_REMAINDER)
def test_remainder(answer, problem):
    expect(answer, even_groups, "groups", problem)


@worth(2, "남는 개체가 있을 때도 치우침 없이 섞기")
@given(st.sampled_from(REPEATED_WITH_REMAINDER))
def test_uniform_with_remainder(answer, problem):
    expect_fair(answer, fair_groups, "groups", problem)


@wide(
    problems(),
    large=[scattered([2] * 303, 5), scattered([2] * 150, 150), scattered([300, 2, 140], 2)],
    sweep=[scattered([2] + [1] * more, k) for more in range(1, 24) for k in range(2, more + 2)],
)
def test_wide(answer, problem):
    expect(answer, even_groups, "groups", problem)
