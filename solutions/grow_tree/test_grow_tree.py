import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.splitters import (
    split_above_lowest,
    split_between_halves,
    split_in_half,
    split_off_lowest,
)
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats, ints

BETWEEN_VALUES = split_between_halves, split_above_lowest
ON_A_VALUE = split_in_half, split_off_lowest


def edges(finder, X, y, depth, min_leaf):
    """What growing this tree meets besides the depth running out."""
    if depth == 0:
        return set()
    if (split := finder(X, y, min_leaf)) is None:
        return {"no split"}
    if y.min() == y.max():
        return {"one label"}
    left = X[:, split[0]] <= split[1]
    below = [edges(finder, X[side], y[side], depth - 1, min_leaf) for side in (left, ~left)]
    here = {"tight": len(y) == 2 * min_leaf, "on threshold": split[1] in X[:, split[0]]}
    return {edge for edge, is_met in here.items() if is_met}.union(*below)


@st.composite
def problems(draw, min_leaves=(1,), edge=None):
    """A quarter of the draws meet `edge`. The rest meet none, and properties share them."""
    columns, depth = draw(st.integers(1, 3)), draw(st.integers(1, 3))
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    wanted = {edge} if rng.integers(4) == 0 and edge else set()
    finders = ON_A_VALUE if wanted == {"on threshold"} else BETWEEN_VALUES
    for _ in range(200):
        min_leaf = int(rng.choice([1, 2, 3] if wanted else min_leaves))
        max_depth = depth + 2 * (wanted == {"no split"}) if min_leaf == 1 else min(depth, 2)
        n = int(rng.integers(4, 11 if max_depth == 1 else 16))
        X, y = rng.integers(-12, 13, (n, columns)) / 4, rng.integers(0, 2, n)
        arguments = finders[rng.integers(2)], X, y, max_depth, min_leaf
        if fits := edges(*arguments) == wanted:
            break
    assume(fits)
    return call(*arguments)


def in_order(labels, max_depth, min_leaf=1, finder=split_between_halves):
    return call(finder, column(*range(len(labels))), ints(*map(int, labels)), max_depth, min_leaf)


@worth(5, "최대 깊이까지 나누기")
@given(problems())
@pinned(
    *(in_order("011", 1), in_order("0101", 1), in_order("011010", 2), in_order("010110", 1)),
    call(split_between_halves, floats([0, 5], [1, 0], [2, 3]), ints(0, 1, 0), 1, 1),
)
def test_depth(answer, problem):
    answer.must_match(problem)


@worth(2, "min_leaf 넘기기", alone="min_leaf가 2 이상일 때만 틀립니다.")
@given(problems(min_leaves=(2, 3)))
@pinned(in_order("01011", 1, 2, split_above_lowest))
def test_min_leaf(answer, problem):
    answer.must_match(problem)


@worth(4, "y가 모두 같아도 바르게 키우기", alone="y가 모두 같은 자리가 있을 때만 틀립니다.")
@given(problems(edge="one label"))
@pinned(in_order("00", 1), in_order("11", 1), in_order("000111", 2))
def test_one_label(answer, problem):
    answer.must_match(problem)


@worth(3, "나눌 곳이 없어도 바르게 키우기", alone="더 나눌 곳이 없는 자리가 있을 때만 틀립니다.")
@given(problems(edge="no split"))
@pinned(
    *(in_order("0", 1), in_order("011", 1, 2), in_order("01011", 2, 2)),
    in_order("01" * 7, 12, finder=split_above_lowest),
    call(split_between_halves, column(5, 5), ints(0, 1), 1, 1),
)
def test_no_split(answer, problem):
    answer.must_match(problem)


@worth(
    2,
    "행이 딱 2 × min_leaf개여도 바르게 키우기",
    alone="행이 딱 2 × min_leaf개인 자리가 있을 때만 틀립니다.",
)
@given(problems(edge="tight"))
@pinned(in_order("01", 1), in_order("0110", 2), in_order("0101", 1, 2))
def test_tight(answer, problem):
    answer.must_match(problem)


@worth(
    2, "문턱과 같은 값이 있어도 바르게 키우기", alone="문턱과 똑같은 값의 행이 있을 때만 틀립니다."
)
@given(problems(edge="on threshold"))
@pinned(
    *(in_order("011", 1, finder=split_in_half), in_order("011010", 2, finder=split_in_half)),
    in_order("011", 1, finder=split_off_lowest),
)
def test_on_threshold(answer, problem):
    answer.must_match(problem)


@worth(2, "max_depth가 0이어도 바르게 키우기", alone="max_depth가 0일 때만 틀립니다.")
@given(problems())
@pinned(in_order("01", 0), in_order("0001", 0))
def test_depth_zero(answer, problem):
    answer.must_match(problem)


def many_rows(n, max_depth, min_leaf):
    rng = np.random.default_rng(0)
    X, y = column(*rng.permutation(n)), (rng.random(n) < 0.9).astype(int)
    return call(split_in_half, X, y, max_depth, min_leaf)


@wide(
    problems(min_leaves=(1, 2), edge="one label"),
    numbers=["X"],
    labels=["y"],
    large=[many_rows(600, 1, 5), many_rows(300, 200, 5)],
    sweep=[in_order("01" * 6, 20, least, split_off_lowest) for least in range(1, 8)],
)
def test_wide(answer, problem):
    answer.must_match(problem)
