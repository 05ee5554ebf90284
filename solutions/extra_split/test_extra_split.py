import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.splitters import deviation_impurity, range_impurity
from grader.authoring.properties import call, pinned, worth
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
    y = rng.integers(-12, 13, n) / 4 if draw(st.booleans()) else rng.integers(0, 2, n)
    splits = [extra_split(impurity, X, y, [j], [u]) for j, u in zip(columns, positions)]
    assume(all(split and is_clear(X[:, split[0]] - split[1]) for split in splits))
    assume(is_clear(np.diff(sorted([0, *(gain for _, _, gain in splits)]))))
    return call(impurity, X, y, columns, positions)


def small(X, y, columns, positions, impurity=range_impurity):
    return call(impurity, X, floats(*y), ints(*columns), floats(*positions))


TWO_COLUMNS = floats([2, 10], [4, 50], [10, 20])
ORDINARY = (
    small(column(2, 6), [0, 2], [0], [0.25]),
    small(column(2, 4, 10), [0, 6, 3], [0], [0.375], deviation_impurity),
    small(column(2, 4, 10), [0, 6, 9], [0], [0.75]),
    small(TWO_COLUMNS, [0, 6, 0], [0], [0.5]),
    small(TWO_COLUMNS, [0, 6, 0], [1], [0.5]),
    small(TWO_COLUMNS, [0, 6, 0], [1, 0], [0.5, 0.75]),
    small(TWO_COLUMNS, [0, 6, 0], [0, 1], [0.75, 0.5]),
    # The sides' sizes decide which column wins.
    small(floats([0, 0], [4, 0], [4, 4], [4, 4]), [0, 0, 0, 4], [0, 1], [0.5, 0.5]),
)


@worth(2, "고른 열과 문턱")
@given(nodes())
@pinned(*ORDINARY)
def test_split(answer, node):
    answer.must_match(node, part=0)
    answer.must_match(node, part=1)


@worth(2, "나눔 이득")
@given(nodes())
@pinned(*ORDINARY)
def test_gain(answer, node):
    answer.must_match(node, part=2)


@worth(
    1,
    "동점과 경계",
    alone="값이 한 가지인 열, 이득 0, 동점, 문턱과 똑같은 값이 있을 때만 틀립니다.",
)
@given(nodes())
@pinned(
    small(column(5), [1], [0], [0.5]),
    small(column(5, 5), [0, 2], [0], [0.5]),
    small(column(0, 4), [2, 2], [0], [0.5]),
    small(column(0, 4), [0, 2], [0], [0]),
    small(column(0, 2, 4, 4), [0, 0, 2, 2], [0], [0.5]),
    small(column(0, 2, 4), [0, 4, 8], [0], [0.5]),
    small(floats([5, 0], [5, 4]), [2, 2], [0, 1], [0.25, 0.5]),
    small(floats([0, 0], [4, 8]), [0, 2], [0, 1], [0.5, 0.5]),
    small(floats([0, 0], [4, 8]), [0, 2], [1, 0], [0.5, 0.5]),
)
def test_edges(answer, node):
    answer.must_match(node)
