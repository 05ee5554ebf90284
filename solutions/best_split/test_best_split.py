import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.rules.splits import least_impure
from grader.authoring.properties import call, pinned, wide, worth
from solutions.best_split.candidates import candidates, exact_gini, has_one_least
from solutions.pins import column, floats, ints


def spare_rows(X, y, min_leaf):
    """How far the best split's smaller side exceeds `min_leaf`; None without one clear winner."""
    found = candidates(X, y, min_leaf)
    if not (
        has_one_least([split.impurity for split in found])
        and has_one_least([split.plain_sum for split in found])
    ):
        return None
    best = min(found, key=lambda split: split.impurity)
    gains = best.impurity < exact_gini(y.tolist())
    return min(best.left, len(y) - best.left) - min_leaf if gains else None


@st.composite
def problems(draw, min_leaves, repeats=False, tight=False):
    """With one clear winner, so that a known mistake fails alike however it breaks ties.

    Only a third of the draws take the edge that is asked for, so properties share the rest.
    """
    min_leaf, columns = draw(min_leaves), draw(st.integers(1, 3))
    n = draw(st.integers(2 * min_leaf + 3, 13))
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    if rng.integers(3):
        repeats = tight = False
    for _ in range(100):
        values = np.arange(-3, 3) if repeats else np.arange(-10, 5)
        X = np.transpose([rng.choice(values, n, replace=repeats) for _ in range(columns)])
        X, y = X * rng.choice([0.25, 1, 100], columns), rng.integers(0, 2, n)
        spare = spare_rows(X, y, min_leaf)
        if fits := spare is not None and (spare == 0) == tight:
            break
    assume(fits)
    return call(X, y, min_leaf)


def in_order(labels, min_leaf=1):
    return call(column(*range(len(labels))), ints(*map(int, labels)), min_leaf)


def check(answer, problem):
    X, y, min_leaf = problem.args
    found = candidates(X, y, min_leaf)
    allowed = [(split.column, split.left, float(split.impurity)) for split in found]
    gains = any(split.impurity < exact_gini(y.tolist()) for split in found)
    answer.must_satisfy(least_impure, problem, X=X, min_leaf=min_leaf, allowed=allowed, gains=gains)


@worth(4, "불순도가 가장 작은 나눔")
@given(problems(st.just(1)))
@pinned(
    call(column(1, 9, 2, 10, 3), ints(0, 1, 0, 1, 1), 1),
    call(column(4, 1, 3, 2), ints(1, 0, 1, 0), 1),
    call(column(10, 20, 50, 40, 30), ints(0, 0, 1, 1, 0), 1),
    call(floats([1, 1], [2, 3], [3, 2], [4, 4]), ints(0, 1, 0, 1), 1),
    call(floats([1, 1], [3, 2], [2, 3], [4, 4]), ints(0, 1, 0, 1), 1),
    *map(in_order, ["11000", "00010", "01000", "010011", "0010100", "00010010", "01001011"]),
    *map(in_order, ["0" * 38 + "11", "0" * 17 + "1" * 23, "0" * 18 + "1" * 22]),
)
def test_best(answer, problem):
    check(answer, problem)


@worth(2, "잎 최소 표본", alone="min_leaf가 2 이상일 때만 틀립니다.")
@given(problems(st.integers(2, 4)))
@pinned(*(in_order(labels, 2) for labels in ["1001000", "0001001", "10010000", "00001001"]))
def test_min_leaf(answer, problem):
    check(answer, problem)


@worth(
    1,
    "딱 min_leaf행을 남기는 나눔까지",
    alone="가장 좋은 나눔의 한쪽이 딱 min_leaf행일 때만 틀립니다.",
)
@given(problems(st.integers(2, 4), tight=True))
@pinned(
    *map(in_order, ["01", "100", "001", "1" + "0" * 11, "0" * 39 + "1"]),
    *(in_order(labels, 2) for labels in ["1000", "0001", "10000", "00001", "100011"]),
)
def test_exactly_min_leaf(answer, problem):
    check(answer, problem)


@worth(1, "같은 값이 여럿인 열까지", alone="한 열에 같은 값이 여럿일 때만 틀립니다.")
@given(problems(st.just(1), repeats=True))
@pinned(
    call(column(1, 1, 1, 2, 3), ints(0, 1, 1, 1, 1), 1),
    call(column(1, 1, 2, 2, 2), ints(0, 0, 0, 1, 1), 1),
    call(floats([5, 1], [5, 2], [5, 3], [5, 4]), ints(0, 0, 1, 1), 1),
    call(column(5, 5), ints(0, 1), 1),
    call(column(1, 1, 1, 2), ints(0, 0, 1, 1), 2),
)
def test_equal_values(answer, problem):
    check(answer, problem)


@worth(1, "나눔이 없을 때까지", alone="조건에 맞는 나눔이 하나도 없을 때만 틀립니다.")
@given(problems(st.just(1)))
@pinned(in_order("1"), in_order("011", 2), in_order("01", 5))
def test_no_split(answer, problem):
    check(answer, problem)


@worth(1, "이득이 없거나 동점일 때까지", alone="이득이 없거나 동점일 때만 틀립니다.")
@given(problems(st.just(1)))
@pinned(
    *(in_order("00"), in_order("111"), in_order("0000"), in_order("0101", 2), in_order("0110")),
    call(floats([5, 1], [5, 2]), ints(1, 1), 1),
    call(floats([0, 0], [0, 1], [1, 0], [1, 1]), ints(0, 1, 1, 0), 1),
)
def test_no_gain(answer, problem):
    check(answer, problem)


def many_rows():
    """The best cut comes after 271 of 300 rows, where no grid of 100 thresholds falls."""
    ranks = np.random.default_rng(0).permutation(300)
    return call(column(*ranks), ((ranks < 271) & (ranks % 50 != 7)).astype(int), 5)


def many_columns():
    X = np.tile(column(0, 1, 0, 1), 140)
    X[:, 135] = 0, 0, 1, 1
    return call(X, ints(0, 0, 1, 1), 1)


@wide(
    problems(st.integers(1, 2)),
    numbers=["X"],
    labels=["y"],
    large=[many_rows(), many_columns()],
    sweep=[in_order("1" + "0" * (n - 1), n // 2 + more) for n in range(2, 26) for more in (0, 1)],
)
def test_wide(answer, problem):
    check(answer, problem)
