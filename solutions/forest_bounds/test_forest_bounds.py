from dataclasses import replace
from functools import reduce

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats
from solutions.strategies import quarters
from solutions.tree_pins import full_tree, node
from solutions.tree_strategies import questions

ON_THRESHOLD = "행의 값이 문턱과 똑같거나 아주 가까울 때만 틀립니다."


def lowered(tree, by):
    if "value" in tree:
        return {"value": tree["value"] - by}
    return tree | {side: lowered(tree[side], by) for side in ("left", "right")}


@st.composite
def forests(draw, negative=False):
    """The rows lie between the thresholds' grid points, and no leaf is 0.

    `negative` lowers the leaves of some draws only, so properties share the rest.
    """
    m, p = draw(st.integers(1, 4)), draw(st.integers(1, 3))
    values = st.integers(1, 24).map(lambda value: value / 4)
    forest = draw(st.lists(questions(p, 3, values), min_size=1, max_size=3))
    if negative and m == 2:
        forest = [lowered(tree, 4.125) for tree in forest]
    return call(forest, draw(quarters((m, p), -1, 1)) + 0.125)


STAIRS = reduce(lambda below, step: node(0, step - 0.5, step, below), range(6, 0, -1), 7)
ORDINARY = (
    call([node(0, 0.5, 1, 5)], column(0)),
    call([node(0, 0.5, 3, 1)], column(0, 1)),
    call([node(1, 0.5, 2, 1)], floats([0, 1])),
    call([node(0, 0.5, 1, 5), node(0, 0.5, 4, 2)], column(0, 1)),
    call([node(0, 0.5, 1, 5), node(0, 0.5, 2, 3), node(0, 0.5, 9, 4)], column(0)),
    call([node(0, 0, 1, node(0, 2, 7, 3))], column(1, 3)),
    call([node(0, 0, node(0, 1, 2, 9), 1)], column(-1)),
    call([STAIRS], column(5, 100)),
)


@worth(6, "숲의 예측")
@given(forests())
@pinned(*ORDINARY)
def test_predictions(answer, forest):
    answer.must_match(forest, part=0)


@worth(3, "바닥")
@given(forests())
@pinned(*ORDINARY)
def test_low(answer, forest):
    answer.must_match(forest, part=1)


@worth(3, "천장")
@given(forests())
@pinned(*ORDINARY)
def test_high(answer, forest):
    answer.must_match(forest, part=2)


@worth(2, "문턱에 놓인 행", alone=ON_THRESHOLD)
@given(forests())
@pinned(call([node(0, 2, 1, 5)], column(2)), call([node(0, 2, 1, 5)], column(1.999, 2.001)))
def test_on_threshold(answer, forest):
    answer.must_match(forest, part=0)


@worth(2, "잎 하나뿐인 나무까지", alone="잎 하나뿐인 나무가 있을 때만 틀립니다.")
@given(forests())
@pinned(
    call([{"value": 1.0}, {"value": 2.0}, {"value": 9.0}], column(0)),
    call([node(0, 0.5, 1, 5), {"value": 3.0}], column(0, 1)),
    call([{"value": 3.0}], column(0, 1)),
)
def test_single_leaf(answer, forest):
    answer.must_match(forest)


@worth(2, "값이 0인 잎까지", alone="값이 0인 잎이 있을 때만 틀립니다.")
@given(forests())
@pinned(
    call([node(0, 0.5, 0, 1)], column(0, 1)),
    call([node(0, 0.5, 0, -1)], column(0, 1)),
    call([node(0, 0.5, 2, node(0, 1.5, 0, 1))], column(0, 1, 2)),
)
def test_zero_leaf(answer, forest):
    answer.must_match(forest)


@worth(2, "값이 음수인 잎까지", alone="값이 음수인 잎이 있을 때만 틀립니다.")
@given(forests(negative=True))
@pinned(
    call([node(0, 0.5, -2, -3)], column(0, 1)),
    call([node(0, 0.5, -3, 1), node(0, 0.5, -1, -2)], column(0)),
)
def test_negative_leaves(answer, forest):
    answer.must_match(forest)


def large(count, rows, depth):
    rng = np.random.default_rng(0)
    forest = [full_tree(rng, 2, depth) for _ in range(count)]
    return call(forest, rng.integers(-4, 4, (rows, 2)) + 0.5)


@wide(forests(negative=True), numbers=["trees", "X"], large=[large(260, 2, 1), large(2, 260, 3)])
def test_wide(answer, forest):
    answer.must_match(forest)
    if forest.kind == "integer_input":
        # Whole leaves would survive being added up in an array of X's type.
        trees, X = forest.args
        answer.must_match(replace(forest, args=([lowered(tree, 0.25) for tree in trees], X)))
