import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import ints
from solutions.strategies import bootstrap_samples, integers, permutations

ODD_IDS = ints(0, 3, -1, 263)
ODD_IDS_ONLY = (
    "잎 번호가 음수이거나 크거나 띄엄띄엄할 때만 틀립니다.\n번호는 같은지 다른지만 보세요."
)


@st.composite
def forests(draw, trees, bootstrap=True, odd_ids=False):
    """Each tree draws the last row. Unless they are odd, its ids run from 0 without a gap."""
    count, n, m = draw(st.integers(*trees)), draw(st.integers(2, 6)), draw(st.integers(1, 3))
    leaves = ODD_IDS[draw(integers((count, n), 0, len(ODD_IDS) - 1))]
    if not odd_ids:
        leaves = np.array([np.unique(tree, return_inverse=True)[1] for tree in leaves])
    if bootstrap:
        samples = draw(bootstrap_samples(count, n))
        samples[np.arange(count), samples.argmax(axis=1)] = n - 1
    else:
        samples = np.array([draw(permutations(n)) for _ in range(count)])
    return landing(leaves, samples, draw(integers((count, m), 0, n - 1)))


def landing(leaves, samples, places):
    """A new row lands in the leaf of some row that the tree drew."""
    neighbours = np.take_along_axis(samples, places, axis=1)
    return call(leaves, samples, np.take_along_axis(leaves, neighbours, axis=1))


@worth(5, "모든 행을 한 번씩 뽑은 숲")
@given(forests(trees=(1, 3), bootstrap=False))
@pinned(
    call(ints([0]), ints([0]), ints([0])),
    call(ints([0, 1]), ints([1, 0]), ints([0])),
    call(ints([0, 0], [0, 1]), ints([0, 1], [0, 1]), ints([0], [0])),
    call(ints([0, 0, 1]), ints([0, 1, 2]), ints([1, 0, 0])),
)
def test_without_bootstrap(answer, forest):
    answer.must_match(forest)


@worth(5, "붓스트랩 나무 한 그루", examples=135)
@given(forests(trees=(1, 1)))
@pinned(
    call(ints([0, 0]), ints([1, 1]), ints([0])),
    call(ints([0, 0, 0]), ints([0, 2, 0]), ints([0])),
    call(ints([0, 0, 1]), ints([0, 2, 2]), ints([0, 1])),
)
def test_one_tree(answer, forest):
    answer.must_match(forest)


@worth(5, "붓스트랩 숲")
@given(forests(trees=(2, 4)))
@pinned(call(ints([0, 0], [0, 0]), ints([1, 1], [1, 0]), ints([0], [0])))
def test_forest(answer, forest):
    answer.must_match(forest)


@worth(3, "음수이거나 큰 잎 번호", alone=ODD_IDS_ONLY)
@given(forests(trees=(1, 3), odd_ids=True))
@pinned(
    call(ints([-1, 1]), ints([0, 1]), ints([-1])),
    call(ints([100_000, 100_001]), ints([0, 1]), ints([100_000])),
)
def test_any_ids(answer, forest):
    answer.must_match(forest)


@worth(2, "마지막 행을 뽑지 않은 나무", alone="마지막 행을 뽑지 않은 나무가 있을 때만 틀립니다.")
@given(forests(trees=(2, 4)))
@pinned(
    call(ints([0, 0]), ints([0, 0]), ints([0])),
    call(ints([0, 0, 0]), ints([0, 1, 0]), ints([0])),
    call(ints([0, 0, 1], [0, 1, 1]), ints([1, 0, 1], [2, 1, 0]), ints([0, 0], [1, 0])),
)
def test_last_row_undrawn(answer, forest):
    answer.must_match(forest)


def large_forest(trees, n, m, first_id=0):
    rng = np.random.default_rng(0)
    # Most rows share one leaf, so that its size overflows a narrow counter.
    leaves = first_id + (rng.random((trees, n)) < 0.1)
    return landing(leaves, rng.integers(0, n, (trees, n)), rng.integers(0, n, (trees, m)))


# An answer that walks through every id would run out of time on the last, so it is only here.
@wide(
    forests(trees=(2, 4)),
    large=[large_forest(260, 4, 1), large_forest(2, 320, 2), large_forest(2, 12, 130, 10**9)],
)
def test_wide(answer, forest):
    answer.must_match(forest)
