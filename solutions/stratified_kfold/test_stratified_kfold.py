from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.rules.folds import even_classes, stratified
from exercises.rules.shuffles import fair_within_classes
from grader.authoring.properties import call, pinned, worth
from solutions.splitter_strategies import (
    FAINT_BIAS_DRAWS,
    draws_from_rng,
    expect,
    labelled_rows,
    split,
)
from solutions.strategies import rngs

LABELS = st.sampled_from([0, 1, 2, 3, -1, -2, 7, 1000])


@st.composite
def problems(draw):
    labels = draw(st.lists(LABELS, min_size=1, max_size=5, unique=True))
    y = draw(labelled_rows(labels, st.integers(1, 3) | st.integers(1, 11)))
    assume(len(y) > 1)
    return call(y, draw(st.integers(2, min(len(y), 8))), draw(rngs))


SMALL = (
    split([0, 1], 2),
    split([0, 0, 1, 1], 2),
    split([0, 1, 0, 1], 2),
    split([0, 1, 1, 0], 2),
    split([0, 1, 1, 1], 2),
    split([0, 1, 2], 3),
    split([-1, 7, 7, -1], 2),
    split([0, 0, 0, 0, 0], 3),
    split([0, 1, 0, 1, 0, 1], 2),
    split([0, 1, 2, 2, 1, 0], 3),
    split([0, 1, 2] * 4, 4),
    split([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5], 11),
)
# Some class always has more than k rows, or its shuffle could not be told from no shuffle.
REPEATED = (
    split([0, 0, 0, 0], 3, FAINT_BIAS_DRAWS),
    split([0, 1, 1, 0, 1, 0, 0, 1], 2, 200),
    split([1, 0, 1, 0, 1, 1, 0, 1], 2, 200),
    split([0, 1, 2, 2, 0, 0, 2] * 3, 4, 150),
)

test_draws_from_rng = draws_from_rng(problems(), plain=lambda n: [0] * n)


@worth(3, "갈래마다 고르게")
@given(problems())
@pinned(*SMALL)
def test_classes(answer, problem):
    expect(answer, even_classes, "y", problem)


@worth(3, "전체 크기도 고르게")
@given(problems())
@pinned(*SMALL)
def test_sizes(answer, problem):
    expect(answer, stratified, "y", problem)


@worth(3, "치우침 없이 섞기")
@given(st.sampled_from(REPEATED))
def test_interchangeable(answer, problem):
    expect(answer, fair_within_classes, "y", problem)


@worth(1, "행이 겹보다 적은 갈래도 섞기")
@given(st.just(split([0, 1, 0, 0, 1, 0, 0], 3, 200)))
def test_rare_class(answer, problem):
    expect(answer, fair_within_classes, "y", problem)
