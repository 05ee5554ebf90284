from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.folds import even_partition, partition
from exercises.rules.shuffles import fair_rows
from grader.authoring.properties import call, pinned, worth
from solutions.splitter_strategies import FAINT_BIAS_DRAWS, draws_from_rng, expect, split
from solutions.strategies import rngs


@st.composite
def problems(draw):
    n = draw(st.integers(2, 40))
    return call(n, draw(st.integers(2, min(n, 12))), draw(rngs))


SMALL = [split(n, k) for n, k in [(2, 2), (3, 2), (4, 2), (4, 3), (5, 3), (6, 4), (13, 13)]]
REPEATED = [split(4, 3, FAINT_BIAS_DRAWS), split(6, 2, 300), split(6, 3, 300), split(21, 4, 150)]

test_draws_from_rng = draws_from_rng(problems(), plain=lambda n: n)


@worth(3, "모든 행이 한 번씩")
@given(problems())
@pinned(*SMALL)
def test_partition(answer, problem):
    expect(answer, partition, "n", problem)


@worth(3, "고른 크기")
@given(problems())
@pinned(*SMALL)
def test_sizes(answer, problem):
    expect(answer, even_partition, "n", problem)


@worth(4, "치우침 없이 섞기")
@given(st.sampled_from(REPEATED))
def test_uniform(answer, problem):
    expect(answer, fair_rows, "n", problem)
