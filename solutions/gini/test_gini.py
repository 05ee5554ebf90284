import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats, ints
from solutions.strategies import labels

MIXED = (ints(0, 1), ints(1, 0, 0), ints(1, 0, 1, 1), ints(*[0] * 60, 1))
UNMIXED = (ints(0), ints(1), ints(0, 0), ints(1, 1, 1))


@st.composite
def mixed(draw):
    y = draw(labels(draw(st.integers(2, 20))))
    if y.min() == y.max():
        y[draw(st.integers(0, len(y) - 1))] = 1 - y[0]
    return call(y)


@worth(6, "0과 1이 섞인 y")
@given(mixed())
@pinned(*map(call, MIXED))
def test_mixed(answer, y):
    answer.must_match(y)


@worth(2, "라벨이 하나뿐인 y 포함", alone="y의 라벨이 한 가지뿐일 때만 틀립니다.")
@given(mixed())
@pinned(*map(call, UNMIXED))
def test_unmixed(answer, y):
    answer.must_match(y)


@worth(2, "빈 y 포함", alone="y가 비어 있을 때만 틀립니다.")
@given(mixed())
@pinned(call(ints()), call(floats()))
def test_empty(answer, y):
    answer.must_match(y)


def many(n, share):
    return call((np.random.default_rng(0).random(n) < share).astype(int))


@wide(
    mixed() | st.builds(np.full, st.integers(1, 5), st.integers(0, 1)).map(call),
    labels=["y"],
    large=[many(300, 0.9), many(600, 0.4)],
)
def test_wide(answer, y):
    answer.must_match(y)
