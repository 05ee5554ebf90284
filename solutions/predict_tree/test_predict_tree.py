from functools import reduce

from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats
from solutions.strategies import quarters
from solutions.tree_pins import node
from solutions.tree_strategies import thresholds, trees

STUMP = node(0, 1, 0.25, 0.75)
# Twelve questions deep, so that no fixed number of nested ifs will do.
CHAIN = reduce(lambda below, t: node(0, t, below, t / 16), range(1, 13), 1 / 3)


@st.composite
def problems(draw, on_thresholds):
    columns = draw(st.integers(1, 3))
    below = trees(columns, 2)
    tree = node(draw(st.integers(0, columns - 1)), draw(thresholds), draw(below), draw(below))
    X = draw(quarters((draw(st.integers(1, 5)), columns), -1, 1))
    return call(tree, X if on_thresholds else X + 0.125)


@worth(3, "잎까지 내려가기")
@given(problems(on_thresholds=False))
@pinned(
    call(STUMP, column(0)),
    call(STUMP, column(2, 0)),
    call(node(1, 1, 0, 1), floats([0, 2], [2, 0], [0, 0])),
    call(node(0, 3, STUMP, 1), column(0, 4, 2)),
    call(node(0, 0, 1, node(1, 1, 0.25, 0.75)), floats([2, 0], [2, 2])),
    call(CHAIN, column(0, 1.5, 20)),
)
def test_walk(answer, problem):
    answer.must_match(problem)


@worth(1, "문턱과 똑같은 값", alone="행의 값이 문턱과 똑같을 때만 틀립니다.")
@given(problems(on_thresholds=True))
@pinned(call(STUMP, column(1)))
def test_on_threshold(answer, problem):
    answer.must_match(problem)


@worth(1, "잎 하나뿐인 나무까지", alone="나무가 질문 없이 잎 하나뿐일 때만 틀립니다.")
@given(problems(on_thresholds=False))
@pinned(call({"value": 0.25}, column(0, 1)), call({"value": 0.0}, floats([1, 2])))
def test_single_leaf(answer, problem):
    answer.must_match(problem)
