import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats, ints
from solutions.strategies import labels
from solutions.vote_strategies import MIXED_LEAVES, PURE_LEAVES, large_forest, untied_predictions

GAIN_ONLY = "셋째 값만 틀립니다.\n셋째 값은 깊이마다 forest − single입니다."


@st.composite
def sweeps(draw, values=MIXED_LEAVES):
    depths, trees, n = draw(st.integers(1, 3)), draw(st.integers(1, 5)), draw(st.integers(1, 5))
    forests = [draw(untied_predictions(trees, n, values)) for _ in range(depths)]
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
    call(floats([[1], [0]]), ints(0)),
    call(floats([[0.501, 0.499]]), ints(1, 0)),
)


@worth(3, "예측이 0.5가 아닐 때의 한 그루 정확도")
@given(sweeps())
@pinned(*ORDINARY)
def test_single(answer, sweep):
    answer.must_match(sweep, part=0)


@worth(3, "예측이 0.5가 아닐 때의 숲의 정확도")
@given(sweeps())
@pinned(*ORDINARY)
def test_forest(answer, sweep):
    answer.must_match(sweep, part=1)


@worth(2, "예측이 0.5가 아닐 때의 차", alone=GAIN_ONLY)
@given(sweeps())
@pinned(*ORDINARY)
def test_gain(answer, sweep):
    answer.must_match(sweep, part=2)


@worth(2, "예측이 딱 0.5일 때", alone="예측이 0.5이거나 0.5에 아주 가까울 때만 틀립니다.")
@given(sweeps())
@pinned(*EDGES)
def test_exactly_half(answer, sweep):
    answer.must_match(sweep, part=0)
    answer.must_match(sweep, part=1)


def two_depths(trees, n):
    preds, y = large_forest(trees, n)
    return call(np.array([preds, np.roll(preds, 1, axis=1)]), y)


# Pure leaves, since rounding others to integers could put a mean on 0.5.
@wide(
    sweeps(PURE_LEAVES),
    shares=["preds"],
    labels=["y"],
    large=[two_depths(300, 3), two_depths(3, 300)],
)
def test_wide(answer, sweep):
    answer.must_match(sweep)
