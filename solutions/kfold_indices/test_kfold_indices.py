from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.folds import even_partition, partition
from exercises.rules.shuffles import fair_rows
from grader.authoring.properties import call, pinned, wide, worth
from solutions.splitter_strategies import (
    FAINT_BIAS_DRAWS,
    FEW_EXAMPLES,
    draws_from_rng,
    expect,
    expect_fair,
    split,
)
from solutions.strategies import rngs


@st.composite
def problems(draw, remainder):
    k = draw(st.integers(2, 12))
    spare = draw(st.integers(1, k - 1)) if remainder else 0
    return call(k * draw(st.integers(1, 36 // k)) + spare, k, draw(rngs))


SMALL = [split(n, k) for n, k in [(2, 2), (4, 2), (6, 2), (6, 3), (13, 13)]]
REPEATED = [split(6, 2, 300), split(6, 3, 300), split(20, 4, 150)]
SMALL_WITH_REMAINDER = [split(n, k) for n, k in [(3, 2), (4, 3), (5, 3), (6, 4), (7, 3)]]
REPEATED_WITH_REMAINDER = [split(4, 3, FAINT_BIAS_DRAWS), split(21, 4, 150)]
DIVISIBLE_ONLY = (
    "n이 k로 나누어떨어지지 않을 때만 틀립니다.\n"
    "남는 행도 빠짐없이, 서로 다른 겹에 하나씩 들어가야 합니다."
)

test_draws_from_rng = draws_from_rng(problems(remainder=False), "n", plain=lambda n: n)


@worth(3, "나누어떨어질 때 모든 행이 한 번씩")
@given(problems(remainder=False))
@pinned(*SMALL)
def test_partition(answer, problem):
    expect(answer, partition, "n", problem)


@worth(3, "나누어떨어질 때 같은 크기")
@given(problems(remainder=False))
@pinned(*SMALL, *REPEATED)
def test_sizes(answer, problem):
    expect(answer, even_partition, "n", problem)


@worth(8, "나누어떨어질 때 치우침 없이 섞기")
@given(st.sampled_from(REPEATED))
@pinned(split(24, 6))
def test_uniform(answer, problem):
    expect_fair(answer, fair_rows, "n", problem)


@worth(4, "남는 행도 고르게", alone=DIVISIBLE_ONLY, examples=FEW_EXAMPLES)
@given(problems(remainder=True))
@pinned(*SMALL_WITH_REMAINDER, *REPEATED_WITH_REMAINDER)
def test_remainder(answer, problem):
    expect(answer, even_partition, "n", problem)


@worth(2, "남는 행이 있을 때도 치우침 없이 섞기")
@given(st.sampled_from(REPEATED_WITH_REMAINDER))
def test_uniform_with_remainder(answer, problem):
    expect_fair(answer, fair_rows, "n", problem)


@wide(
    problems(remainder=True),
    large=[split(303, 5), split(300, 300)],
    sweep=[split(n, k) for n in range(2, 33) for k in range(2, n + 1)],
)
def test_wide(answer, problem):
    expect(answer, even_partition, "n", problem)
