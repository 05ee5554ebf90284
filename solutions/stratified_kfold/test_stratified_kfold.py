import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.folds import even_classes, stratified
from exercises.rules.shuffles import fair_within_classes
from grader.authoring.properties import call, pinned, wide, worth
from solutions.splitter_strategies import (
    FAINT_BIAS_DRAWS,
    FEW_EXAMPLES,
    draws_from_rng,
    expect,
    expect_fair,
    labelled_rows,
    split,
)
from solutions.strategies import rngs

TWO = st.just([0, 1])
MANY = st.integers(3, 5).map(lambda count: list(range(count)))
ANY = st.lists(st.sampled_from([0, 1, 2, 3, -1, -2, 7, 1000]), min_size=1, max_size=5, unique=True)
BINARY_ONLY = (
    "갈래가 0과 1일 때는 맞지만, 갈래의 수나 번호가 그와 다르면 틀릴 때가 있습니다.\n"
    "갈래는 하나뿐일 수도 셋 이상일 수도 있고, 그 번호는 아무 정수나 될 수 있습니다."
)


@st.composite
def divisible(draw, labels):
    k = draw(st.integers(2, 6))
    y = draw(labelled_rows(draw(labels), st.integers(1, 3).map(lambda each: each * k)))
    return call(y, k, draw(rngs))


@st.composite
def with_remainder(draw, labels):
    y = draw(labelled_rows(draw(labels), st.integers(1, 3) | st.integers(1, 11)))
    return call(y, draw(st.integers(2, min(len(y), 8))), draw(rngs))


def mixed(sizes, k):
    y = np.repeat([7, -1, 2][: len(sizes)], sizes)
    return split(np.roll(y, -1).tolist(), k)


SMALL = (
    split([0, 0, 1, 1], 2),
    split([0, 1, 0, 1], 2),
    split([0, 1, 1, 0], 2),
    split([0, 1, 0, 0, 1, 0], 2),
    split([0, 1, 1, 0, 0, 1], 3),
)
# Some class always has more than k rows, or its shuffle could not be told from no shuffle.
REPEATED = (split([0, 1, 1, 0, 1, 0, 0, 1], 2, 200), split([0, 1, 1, 0, 0] * 4, 4, 150))
OTHER_LABELS = (
    split([0, 0, 0, 0], 2),
    split([-1, 7, 7, -1], 2),
    split([0, 1, 2, 2, 1, 0], 2),
    split([0, 1, 2] * 4, 4),
    split([7, -1, -1, 7, 2, 2], 2, 60),
)
TWO_REPEATED = (split([1, 0, 1, 0, 1, 1, 0, 1], 2, 200), split([0, 1, 0, 0, 1, 0, 0], 3, 200))
TWO_WITH_REMAINDER = (
    split([0, 1], 2),
    split([0, 1, 1, 1], 2),
    split([0, 1, 0, 1, 0, 1], 2),
    split([0, 0, 0, 0, 0, 1, 1, 1], 3),
    *TWO_REPEATED,
)
MANY_REPEATED = split([0, 1, 2, 2, 0, 0, 2] * 3, 4, 150)
MANY_WITH_REMAINDER = (
    split([0, 1, 2], 3),
    split([0, 1, 2, 2, 1, 0], 3),
    split([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5], 11),
    MANY_REPEATED,
)

test_draws_from_rng = draws_from_rng(divisible(TWO), "y", plain=lambda n: sorted([0, 1] * (n // 2)))


@worth(5, "나누어떨어지는 두 갈래를 고르게", examples=FEW_EXAMPLES)
@given(divisible(TWO))
@pinned(*SMALL, *REPEATED)
def test_classes(answer, problem):
    expect(answer, even_classes, "y", problem)


@worth(6, "나누어떨어지는 두 갈래를 치우침 없이 섞기")
@given(st.sampled_from(REPEATED))
@pinned(split([0] * 16 + [1] * 16, 4))
def test_interchangeable(answer, problem):
    expect_fair(answer, fair_within_classes, "y", problem)


@worth(3, "갈래가 몇 개든, 몇 번이든", alone=BINARY_ONLY, examples=FEW_EXAMPLES + 10)
@given(divisible(ANY))
@pinned(*OTHER_LABELS)
def test_any_labels(answer, problem):
    expect(answer, even_classes, "y", problem)


@worth(1, "두 갈래의 남는 행을 갈래마다 고르게", examples=FEW_EXAMPLES)
@given(with_remainder(TWO))
@pinned(*TWO_WITH_REMAINDER)
def test_remainder(answer, problem):
    expect(answer, even_classes, "y", problem)


@worth(3, "두 갈래에 남는 행이 있어도 전체 크기를 고르게", examples=FEW_EXAMPLES)
@given(with_remainder(TWO))
@pinned(*TWO_WITH_REMAINDER)
def test_sizes(answer, problem):
    expect(answer, stratified, "y", problem)


@worth(1, "셋 이상인 갈래의 남는 행도 고르게", examples=FEW_EXAMPLES)
@given(with_remainder(MANY))
@pinned(*MANY_WITH_REMAINDER)
def test_many_remainders(answer, problem):
    expect(answer, stratified, "y", problem)


@worth(1, "남는 행과 드문 갈래도 치우침 없이 섞기")
@given(st.sampled_from([split([0, 0, 0, 0], 3, FAINT_BIAS_DRAWS), *TWO_REPEATED, MANY_REPEATED]))
def test_rare_class(answer, problem):
    expect_fair(answer, fair_within_classes, "y", problem)


@wide(
    divisible(ANY),
    large=[mixed([290, 13], 5), mixed([140, 20], 150), split(list(range(150)) * 2, 3)],
    sweep=[
        *(mixed([size, 3, 2], k) for size in range(1, 23) for k in range(2, min(size + 6, 14))),
        *(mixed([size], k) for size in range(2, 9) for k in range(2, size + 1)),
    ],
)
def test_wide(answer, problem):
    expect(answer, stratified, "y", problem)
