from functools import reduce

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats
from solutions.strategies import quarters
from solutions.tree_pins import full_tree, node
from solutions.tree_strategies import questions

STUMP = node(0, 1, 0.25, 0.75)
# Twelve questions deep, so that no fixed number of nested ifs will do.
CHAIN = reduce(lambda below, t: node(0, t, below, t / 16), range(1, 13), 1 / 3)
NOT_ZERO = st.integers(1, 4).map(lambda value: value / 4)


@st.composite
def problems(draw, on_thresholds):
    columns = draw(st.integers(1, 3))
    tree = draw(questions(columns, 3, NOT_ZERO))
    X = draw(quarters((draw(st.integers(1, 5)), columns), -1, 1))
    return call(tree, X if on_thresholds else X + 0.125)


@worth(6, "잎까지 내려가기")
@given(problems(on_thresholds=False))
@pinned(
    call(STUMP, column(0)),
    call(STUMP, column(2, 0)),
    call(node(1, 1, 0.5, 1), floats([0, 2], [2, 0], [0, 0])),
    call(node(0, 3, STUMP, 1), column(0, 4, 2)),
    call(node(0, 0, 1, node(1, 1, 0.25, 0.75)), floats([2, 0.5], [2, 2])),
    call(node(0, 0, 1, node(1, 1, 0.25, 0.75)), floats([-1, 0], [-1, 2], [2, 2])),
    call(CHAIN, column(0, 1.5, 20)),
)
def test_walk(answer, problem):
    answer.must_match(problem)


@worth(2, "문턱과 똑같은 값", alone="행의 값이 문턱과 똑같거나 아주 가까울 때만 틀립니다.")
@given(problems(on_thresholds=True))
@pinned(
    call(STUMP, column(1)), call(node(0, 1, 1, 0.5), column(1)), call(STUMP, column(0.999, 1.001))
)
def test_on_threshold(answer, problem):
    answer.must_match(problem)


@worth(1, "잎 하나뿐인 나무까지", alone="나무가 질문 없이 잎 하나뿐일 때만 틀립니다.")
@given(problems(on_thresholds=False))
@pinned(call({"value": 0.25}, column(0, 1)), call({"value": 0.0}, floats([1, 2])))
def test_single_leaf(answer, problem):
    answer.must_match(problem)


@worth(1, "값이 0인 잎까지", alone="값이 0인 잎이 있을 때만 틀립니다.")
@given(problems(on_thresholds=False))
@pinned(
    call(node(0, 1, 0, 1), column(0, 2)),
    call(node(0, 1, 1, 0), column(0)),
    call(node(0, 3, node(0, 1, 0.5, 0), 1), column(0, 4, 2)),
)
def test_zero_leaf(answer, problem):
    answer.must_match(problem)


def large(rows, columns, depth):
    rng = np.random.default_rng(0)
    return call(full_tree(rng, columns, depth), rng.integers(-4, 4, (rows, columns)) + 0.5)


@wide(problems(on_thresholds=False), large=[large(300, 2, 4), large(3, 300, 8)])
def test_wide(answer, problem):
    answer.must_match(problem)
