import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import ints
from solutions.strategies import bootstrap_samples, integers, permutations

LEAF_IDS = np.array([0, 3, -1, 10**12])


@st.composite
def forests(draw, trees, bootstrap):
    count, n, m = draw(trees), draw(st.integers(2, 6)), draw(st.integers(1, 3))
    leaves = LEAF_IDS[draw(integers((count, n), 0, len(LEAF_IDS) - 1))]
    if bootstrap:
        samples = draw(bootstrap_samples(count, n))
    else:
        samples = np.array([draw(permutations(n)) for _ in range(count)])
    # A new row lands in the leaf of some row that the tree drew.
    neighbours = np.take_along_axis(samples, draw(integers((count, m), 0, n - 1)), axis=1)
    return call(leaves, samples, np.take_along_axis(leaves, neighbours, axis=1))


@worth(1, "모든 행을 한 번씩 뽑은 숲")
@given(forests(st.integers(1, 3), bootstrap=False))
@pinned(
    call(ints([0]), ints([0]), ints([0])),
    call(ints([0, 1]), ints([1, 0]), ints([0])),
    call(ints([0, 0], [0, 1]), ints([0, 1], [0, 1]), ints([0], [0])),
    call(ints([0, 0, 1]), ints([0, 1, 2]), ints([1, 0, 0])),
)
def test_without_bootstrap(answer, forest):
    answer.must_match(forest)


@worth(1, "붓스트랩 나무 한 그루")
@given(forests(st.just(1), bootstrap=True))
@pinned(
    call(ints([0, 0]), ints([0, 0]), ints([0])),
    call(ints([0, 0, 0]), ints([0, 1, 0]), ints([0])),
    call(ints([0, 0, 1]), ints([0, 2, 2]), ints([0, 1])),
)
def test_one_tree(answer, forest):
    answer.must_match(forest)


@worth(1, "붓스트랩 숲")
@given(forests(st.integers(2, 4), bootstrap=True))
@pinned(call(ints([0, 0], [0, 0]), ints([0, 0], [1, 0]), ints([0], [0])))
def test_forest(answer, forest):
    answer.must_match(forest)
