import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.splitters import deviation_impurity, range_impurity
from grader.authoring.properties import call, pinned, wide, worth
from solutions.extra_split.extra_split import extra_split
from solutions.pins import column, floats, ints
from solutions.strategies import is_clear, permutations


@st.composite
def nodes(draw):
    """Every column varies, no row lies on a threshold, and the gains differ and are positive."""
    n, p = draw(st.integers(3, 9)), draw(st.integers(1, 4))
    impurity = draw(st.sampled_from([range_impurity, deviation_impurity]))
    columns = draw(permutations(p))[: draw(st.integers(1, min(p, 3)))]
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    X, positions = rng.integers(-12, 13, (n, p)) / 4, rng.integers(1, 16, len(columns)) / 16
    y = rng.integers(-12, 13, n) / 4 if draw(st.booleans()) else rng.integers(0, 2, n) * 1.0
    splits = [extra_split(impurity, X, y, [j], [u]) for j, u in zip(columns, positions)]
    assume(all(split and is_clear(X[:, split[0]] - split[1]) for split in splits))
    assume(is_clear(np.diff(sorted([0, *(gain for _, _, gain in splits)]))))
    return call(impurity, X, y, columns, positions)


def small(X, y, columns, positions, impurity=range_impurity):
    return call(impurity, X, floats(*y), ints(*columns), floats(*positions))


TWO_COLUMNS = floats([2, 10], [4, 50], [10, 20])
ORDINARY = (
    small(column(2, 6), [0, 2], [0], [0.25]),
    small(column(2, 4, 10), [0, 6, 9], [0], [0.375], deviation_impurity),
    small(column(2, 4, 10), [0, 6, 9], [0], [0.75]),
    small(TWO_COLUMNS, [0, 6, 0], [0], [0.5]),
    small(TWO_COLUMNS, [0, 6, 0], [1], [0.5]),
    small(TWO_COLUMNS, [0, 6, 0], [1, 0], [0.5, 0.75]),
    small(TWO_COLUMNS, [0, 6, 0], [0, 1], [0.75, 0.5]),
    # The sides' sizes decide which column wins.
    small(floats([0, 0], [4, 0], [4, 4], [4, 4]), [0, 0, 0, 4], [0, 1], [0.5, 0.5]),
)


@worth(2, "고른 열")
@given(nodes())
@pinned(*ORDINARY)
def test_column(answer, node):
    answer.must_match(node, part=0)


@worth(2, "문턱")
@given(nodes())
@pinned(*ORDINARY)
def test_threshold(answer, node):
    answer.must_match(node, part=1)


@worth(2, "나눔 이득")
@given(nodes())
@pinned(*ORDINARY)
def test_gain(answer, node):
    answer.must_match(node, part=2)


@worth(1, "값이 한 가지뿐인 열까지", alone="값이 한 가지뿐인 열이 있을 때만 틀립니다.")
@given(nodes())
@pinned(
    small(column(5), [1], [0], [0.5]),
    small(column(5, 5), [0, 2], [0], [0.5]),
    small(floats([5, 0], [5, 4]), [0, 2], [0, 1], [0.25, 0.5]),
    small(floats([5, 0], [5, 4]), [0, 2], [1, 0], [0.25, 0.5]),
    small(floats([5, 0], [5, 4]), [2, 2], [0, 1], [0.25, 0.5]),
)
def test_constant_column(answer, node):
    answer.must_match(node)


@worth(1, "이득이 0인 나눔까지", alone="이득이 0일 때만 틀립니다.")
@given(nodes())
@pinned(
    small(column(0, 4), [2, 2], [0], [0.5]), small(column(0, 1, 3, 4), [0, 2, 0, 2], [0], [0.5])
)
def test_no_gain(answer, node):
    answer.must_match(node)


@worth(1, "문턱에 놓인 행까지", alone="행의 값이 문턱과 똑같을 때만 틀립니다.")
@given(nodes())
@pinned(
    small(column(0, 4), [0, 2], [0], [0]),
    small(column(0, 2, 4, 4), [0, 0, 2, 2], [0], [0.5]),
    small(column(0, 2, 4), [0, 4, 8], [0], [0.5]),
)
def test_on_threshold(answer, node):
    answer.must_match(node)


@worth(1, "동점까지", alone="이득이 같은 열이 있을 때만 틀립니다.")
@given(nodes())
@pinned(
    small(floats([0, 0], [4, 8]), [0, 2], [0, 1], [0.5, 0.5]),
    small(floats([0, 0], [4, 8]), [0, 2], [1, 0], [0.5, 0.5]),
)
def test_ties(answer, node):
    answer.must_match(node)


def many_rows():
    rng = np.random.default_rng(0)
    X = rng.integers(0, 101, (300, 2)) * 1.0
    y = X[:, 1] + rng.integers(-8, 9, 300)
    return small(X, y, [0, 1], [0.375, 0.9375], deviation_impurity)


def many_columns():
    """Only one column gains anything."""
    X = np.tile(column(0, 4, 0, 4), 300)
    X[:, 290] = 0, 1, 3, 4
    return small(X, [0, 0, 2, 2], [*range(0, 300, 10)], [0.5] * 30)


@wide(nodes(), numbers=["X", "y"], large=[many_rows(), many_columns()])
def test_wide(answer, node):
    answer.must_match(node)
