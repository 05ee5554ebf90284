import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats, ints
from solutions.strategies import labels
from solutions.vote_strategies import untied_predictions


@st.composite
def sweeps(draw):
    depths, trees, n = draw(st.integers(1, 3)), draw(st.integers(1, 5)), draw(st.integers(1, 5))
    forests = [draw(untied_predictions(trees, n)) for _ in range(depths)]
    return call(np.array(forests), draw(labels(n)))


ORDINARY = (
    call(floats([[1], [0.25]]), ints(1)),
    call(floats([[0.75], [0.625], [0]]), ints(1)),
    call(floats([[1, 1, 0]], [[0, 1, 1]]), ints(1, 1, 0)),
    call(floats([[1, 0.75], [0.25, 0]]), ints(1, 0)),
    call(floats([[1], [1], [0]], [[0], [0], [1]]), ints(1)),
)
# Exact in floating point: a tree on 0.5, a forest on 0.5, and a hair to either side.
EDGES = (
    call(floats([[0.5], [0]]), ints(0)),
    call(floats([[1], [0]]), ints(1)),
    call(floats([[0.501, 0.499]]), ints(1, 0)),
)


@worth(2, "한 그루 정확도")
@given(sweeps())
@pinned(*ORDINARY)
def test_single(answer, sweep):
    answer.must_match(sweep, part=0)


@worth(2, "숲의 정확도")
@given(sweeps())
@pinned(*ORDINARY)
def test_forest(answer, sweep):
    answer.must_match(sweep, part=1)


@worth(1, "둘의 차", alone="두 정확도는 맞습니다.\n셋째 값은 깊이마다 forest − single입니다.")
@given(sweeps())
@pinned(*ORDINARY)
def test_gain(answer, sweep):
    answer.must_match(sweep, part=2)


@worth(1, "예측이 딱 0.5일 때", alone="예측이 0.5이거나 0.5에 아주 가까울 때만 틀립니다.")
@given(sweeps())
@pinned(*EDGES)
def test_exactly_half(answer, sweep):
    answer.must_match(sweep, part=0)
    answer.must_match(sweep, part=1)
