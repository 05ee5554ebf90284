from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats, ints
from solutions.strategies import integers
from solutions.vote_strategies import large_forest

# Eighths, but never a half: sums are exact, so a wrong answer is wrong in one way only.
DECIDED = np.array([0, 8, 3, 5, 1, 7, 2, 6]) / 8


@st.composite
def forests(draw, even):
    trees = draw(st.sampled_from([2, 4, 6, 8] if even else [3, 1, 5, 7]))
    return call(DECIDED[draw(integers((trees, draw(st.integers(1, 6))), 0, len(DECIDED) - 1))])


@worth(12, "나무가 홀수 그루이고 확률이 0.5가 아닐 때")
@given(forests(even=False))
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


@worth(3, "나무가 짝수 그루일 때와 비긴 표", alone="나무의 수가 짝수일 때만 틀립니다.")
@given(forests(even=True))
@pinned(call(column(1, 0)), call(column(0, 1)), call(column(1, 0.25)), call(column(1, 1, 0, 1)))
def test_ties(answer, forest):
    answer.must_match(forest)


@worth(3, "확률이 딱 0.5일 때", alone="확률이 딱 0.5인 나무가 있을 때만 틀립니다.")
@given(forests(even=False))
@pinned(
    call(column(0.5)),
    call(column(0.5, 0.5, 1)),
    call(column(0.5, 0.5)),
    call(floats(*product([0, 0.5, 0.75], repeat=3)).T.copy()),
)
def test_exactly_half(answer, forest):
    answer.must_match(forest)


# Not left to `wide`, which wants a fraction in the result to prove that integers are tested.
@worth(2, "정수 배열", alone="preds가 정수 배열일 때만 틀립니다.")
@given(forests(even=False))
@pinned(call(ints([1, 0], [1, 1], [0, 0])))
def test_integers(answer, forest):
    answer.must_match(forest)


def close_votes(trees):
    """The most votes that lose, against 0s and against 0.5s, and the fewest that win."""
    order = np.arange(trees)[:, None]
    return call(np.where(order < trees // 2 + ints(0, 0, 1), 1, floats(0, 0.5, 0)))


@wide(
    forests(even=False),
    large=[call(large_forest(301, 5)[0]), call(large_forest(3, 300)[0])],
    sweep=map(close_votes, range(1, 33)),
)
def test_wide(answer, forest):
    answer.must_match(forest)
