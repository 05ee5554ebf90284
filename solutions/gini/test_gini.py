from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats, ints
from solutions.strategies import labels

MIXED = (ints(0, 1), ints(1, 0, 0), floats(1, 0, 1, 1), ints(*[0] * 60, 1), ints(*[1, 1, 0] * 100))
UNMIXED = (ints(), floats(), ints(0), ints(1), floats(0, 0), floats(1, 1, 1))


@st.composite
def mixed(draw):
    y = draw(labels(draw(st.integers(2, 20))))
    if y.min() == y.max():
        y[draw(st.integers(0, len(y) - 1))] = 1 - y[0]
    return call(y)


@worth(3, "0과 1이 섞인 y")
@given(mixed())
@pinned(*map(call, MIXED))
def test_mixed(answer, y):
    answer.must_match(y)


@worth(2, "비었거나 라벨이 하나뿐인 y 포함", alone="y가 비었거나 라벨이 한 가지뿐일 때만 틀립니다.")
@given(mixed())
@pinned(*map(call, UNMIXED))
def test_unmixed(answer, y):
    answer.must_match(y)
