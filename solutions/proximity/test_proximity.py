import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.pair_tables import matches_off_the_diagonal
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import ints
from solutions.proximity.proximity import proximity
from solutions.strategies import integers

ODD_IDS = ints(-1, 7, -7, 0, 263)
ODD_IDS_ONLY = (
    "잎 번호가 음수이거나 크거나 띄엄띄엄할 때만 틀립니다.\n번호는 같은지 다른지만 보세요."
)


@st.composite
def forests(draw, trees, odd_ids=False):
    """Unless they are odd, each tree's ids run from 0 without a gap."""
    shape = draw(st.integers(*trees)), draw(st.integers(2, 7))
    if odd_ids:
        return call(ODD_IDS[draw(integers(shape, 0, len(ODD_IDS) - 1))])
    leaves = draw(integers(shape, 0, 3))
    return call(np.array([np.unique(tree, return_inverse=True)[1] for tree in leaves]))


@worth(3, "나무 한 그루", alone="나무가 한 그루뿐일 때만 틀립니다.", examples=190)
@given(forests(trees=(1, 1)))
@pinned(call(ints([0, 0])), call(ints([0, 1, 0])), call(ints([0, 0, 1])))
def test_one_tree(answer, forest):
    answer.must_match(forest)


@worth(4, "여러 그루에서의 비율", examples=140)
@given(forests(trees=(2, 6)))
@pinned(call(ints([0, 0, 1], [1, 0, 0])), call(ints([0, 0], [0, 1], [1, 0])))
def test_many_trees(answer, forest):
    answer.must_match(forest)


@worth(8, "대각선 밖의 값", examples=140)
@given(forests(trees=(2, 6)))
def test_off_the_diagonal(answer, forest):
    answer.must_satisfy(matches_off_the_diagonal, forest, due=proximity(*forest.args))


@worth(4, "음수이거나 큰 잎 번호", alone=ODD_IDS_ONLY)
@given(forests(trees=(2, 4), odd_ids=True))
@pinned(call(ints([-1, 1, -1], [0, 0, 0])), call(ints([0, 0], [100_000, 100_001])))
def test_any_ids(answer, forest):
    answer.must_match(forest)


@worth(1, "행이 하나뿐일 때", alone="행이 하나뿐일 때만 틀립니다.", examples=140)
@given(forests(trees=(2, 6)))
@pinned(call(ints([0], [0])))
def test_one_row(answer, forest):
    answer.must_match(forest)


def large_forest(trees, n, ids):
    return call(np.random.default_rng(0).integers(0, ids, (trees, n)))


# The table of 128 rows would be too large to keep.
@wide(
    forests(trees=(2, 6)),
    large=[large_forest(300, 5, 2), large_forest(2, 40, 30), call(ints([0, 1, 0]) + 10**9)],
)
def test_wide(answer, forest):
    answer.must_match(forest)
