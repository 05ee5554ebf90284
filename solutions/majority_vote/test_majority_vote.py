import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats
from solutions.strategies import integers

# Eighths, but never a half: sums are exact, so a wrong answer is wrong in one way only.
DECIDED = np.array([0, 8, 3, 5, 1, 7, 2, 6]) / 8


@st.composite
def forests(draw, with_ties):
    trees = draw(st.integers(1, 8) if with_ties else st.sampled_from([3, 1, 5, 7]))
    values = np.append(DECIDED, [0.5, 0.5]) if with_ties else DECIDED
    return call(values[draw(integers((trees, draw(st.integers(1, 6))), 0, len(values) - 1))])


@worth(3, "표 세기")
@given(forests(with_ties=False))
@pinned(
    call(floats([0.75, 0.25])),
    call(floats([1, 0], [1, 1], [0, 0])),
    call(column(0.625, 0.625, 0)),
    call(column(0.375, 0.375, 1)),
    call(column(0, 1, 1)),
    call(floats([0.501, 0.499])),
    call(column(*[1] * 12, *[0] * 13)),
    call(column(*[0] * 12, *[1] * 13)),
)
def test_votes(answer, forest):
    answer.must_match(forest)


@worth(2, "딱 0.5와 비긴 표", alone="확률이 딱 0.5이거나 나무의 수가 짝수일 때만 틀립니다.")
@given(forests(with_ties=True))
@pinned(call(column(0.5)), call(column(1, 0)), call(column(0, 1)), call(column(1, 0.25)))
def test_ties(answer, forest):
    answer.must_match(forest)
