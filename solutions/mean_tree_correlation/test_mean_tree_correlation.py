import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats
from solutions.strategies import is_clear, permutations, quarters

# Wide enough for the habit of adding 1e-8 to a denominator.
TOLERANCE = 1e-5
CONSTANT_ONLY = "값이 늘 같은 나무가 있을 때만 틀립니다.\n그 쌍은 0으로 치고, 쌍의 수에는 넣습니다."


@st.composite
def forests(draw, varying, constant):
    # With these lengths a constant tree's mean is exact, however it is summed.
    n = draw(st.sampled_from([4, 8]) if constant else st.integers(3, 7))
    preds = draw(quarters((draw(st.integers(*varying)), n), 0, 1))
    is_flat = np.ptp(preds, axis=1) == 0
    preds[is_flat, -1] = (preds[is_flat, -1] + 0.75) % 1
    # Correlations of exactly 0 and 1 are edges, and are pinned.
    pairs = np.corrcoef(preds)[np.triu_indices(len(preds), 1)]
    assume(is_clear(pairs) and is_clear(pairs - 1))
    for _ in range(draw(st.integers(1, 2)) if constant else 0):
        preds = np.vstack([preds, np.full(n, draw(st.sampled_from([0.0, 0.5, 1.0])))])
    return call(preds[draw(permutations(len(preds)))])


@worth(2, "두 그루의 상관")
@given(forests(varying=(2, 2), constant=False))
@pinned(
    call(floats([0, 1], [1, 0])),
    call(floats([0, 0.5, 1], [0, 1, 0.5])),
    call(floats([0, 0.25, 1], [0, 0.75, 1])),
)
def test_two_trees(answer, forest):
    answer.must_match(forest, absolute=TOLERANCE)


@worth(5, "모든 쌍의 평균")
@given(forests(varying=(3, 5), constant=False))
@pinned(
    call(floats([0, 0.5, 1], [0, 1, 0.5], [1, 0.5, 0])),
    call(floats([0, 0, 1], [0, 1, 1], [1, 0, 0], [0, 1, 0])),
)
def test_many_trees(answer, forest):
    answer.must_match(forest, absolute=TOLERANCE)


@worth(2, "값이 늘 같은 나무", alone=CONSTANT_ONLY)
@given(forests(varying=(2, 3), constant=True))
@pinned(
    call(floats([0, 1], [1, 0], [0.5, 0.5])),
    call(floats([0, 0], [0, 1])),
    call(floats([0, 1], [1, 1])),
    call(floats([1, 1], [1, 1])),
)
def test_constant_trees(answer, forest):
    answer.must_match(forest, absolute=TOLERANCE)


@worth(1, "상관이 1이거나 0인 쌍", alone="상관이 꼭 1이거나 0인 쌍이 있을 때만 틀립니다.")
@given(forests(varying=(3, 5), constant=False))
@pinned(
    call(floats([0, 1], [0, 1], [1, 0])),
    call(floats([0, 1], [0, 0.5], [1, 0])),
    call(floats([0, 0, 1, 1], [0, 1, 0, 1], [0, 0, 1, 1])),
)
def test_identical_trees(answer, forest):
    answer.must_match(forest, absolute=TOLERANCE)


def large_forest(trees, n):
    rng = np.random.default_rng(0)
    return call((rng.integers(0, 3, n) + rng.integers(0, 3, (trees, n))) / 4)


# 25 trees make 300 pairs. Many more would be slow for an answer that takes one pair at a time.
@wide(
    forests(varying=(2, 3), constant=True),
    shares=["preds"],
    large=[large_forest(25, 8), large_forest(3, 300)],
)
def test_wide(answer, forest):
    answer.must_match(forest, absolute=TOLERANCE)
