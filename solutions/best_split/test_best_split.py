import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.rules.splits import least_impure
from grader.authoring.properties import call, pinned, worth
from solutions.best_split.candidates import candidates, exact_gini, has_one_least
from solutions.pins import column, floats, ints


@st.composite
def problems(draw, min_leaves):
    """With one clear winner, so that a known mistake fails alike however it breaks ties."""
    min_leaf, columns = draw(min_leaves), draw(st.integers(1, 3))
    n = draw(st.integers(2 * min_leaf + 1, 13))
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    for _ in range(20):
        X = rng.integers(-4, 6, (n, columns)) * rng.choice([0.25, 1, 100], columns)
        y = rng.integers(0, 2, n).astype(rng.choice([int, float]))
        found = candidates(X, y, min_leaf)
        if is_plain := (
            has_one_least([split.impurity for split in found])
            and has_one_least([split.plain_sum for split in found])
            and min(split.impurity for split in found) < exact_gini(y.tolist())
        ):
            break
    assume(is_plain)
    return call(X, y, min_leaf)


def in_order(labels, min_leaf=1):
    return call(column(*range(len(labels))), ints(*map(int, labels)), min_leaf)


def check(answer, problem):
    X, y, min_leaf = problem.args
    found = candidates(X, y, min_leaf)
    allowed = [(split.column, split.left, float(split.impurity)) for split in found]
    gains = any(split.impurity < exact_gini(y.tolist()) for split in found)
    answer.must_satisfy(least_impure, problem, X=X, min_leaf=min_leaf, allowed=allowed, gains=gains)


@worth(5, "불순도가 가장 작은 나눔")
@given(problems(st.just(1)))
@pinned(
    call(column(2, 1), ints(1, 0), 1),
    call(column(30, 10, 20), floats(1, 0, 0), 1),
    call(floats([1, 1], [2, 3], [3, 2]), ints(0, 1, 0), 1),
    call(floats([1, 1], [3, 2], [2, 3]), ints(0, 1, 0), 1),
    call(column(1, 1, 1, 2, 3), ints(0, 1, 1, 1, 1), 1),
    call(column(1, 2, 2, 2), ints(0, 0, 1, 1), 1),
    *map(in_order, ["100", "00010", "01000", "010011", "0010100", "00010010", "0100101"]),
    *map(in_order, ["1" + "0" * 11, "0" * 39 + "1", "0" * 17 + "1" * 23, "0" * 18 + "1" * 22]),
)
def test_best(answer, problem):
    check(answer, problem)


@worth(3, "잎 최소 표본", alone="min_leaf가 2 이상일 때만 틀립니다.")
@given(problems(st.integers(2, 4)))
@pinned(*(in_order(labels, 2) for labels in ["1000", "0001", "10000", "00001", "100011"]))
def test_min_leaf(answer, problem):
    check(answer, problem)


@worth(
    2, "나눔이 없거나 이득이 없을 때", alone="나눔이 없거나, 이득이 없거나, 동점일 때만 틀립니다."
)
@given(problems(st.just(1)))
@pinned(
    *(in_order("1"), in_order("011", 2), in_order("01", 5), in_order("00"), in_order("111")),
    *(in_order("0101", 2), in_order("0110"), in_order("1" + "0" * 11)),
    call(column(5, 5), ints(0, 1), 1),
    call(column(1, 1, 1, 2), ints(0, 0, 1, 1), 2),
    call(floats([5, 1], [5, 2]), ints(1, 1), 1),
    call(floats([0, 0], [0, 1], [1, 0], [1, 1]), ints(0, 1, 1, 0), 1),
)
def test_edges(answer, problem):
    check(answer, problem)
