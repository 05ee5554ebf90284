import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats
from solutions.strategies import permutations, quarters

# Wide enough for the habit of adding 1e-8 to a denominator.
TOLERANCE = 1e-5
CONSTANT_ONLY = "값이 늘 같은 나무가 있을 때만 틀립니다.\n그 쌍은 0으로 치고, 쌍의 수에는 넣습니다."


@st.composite
def forests(draw, varying, constant):
    # With these lengths a constant tree's mean is exact, however it is summed.
    n = draw(st.sampled_from([4, 8, 2]) if constant else st.integers(2, 7))
    preds = draw(quarters((draw(st.integers(*varying)), n), 0, 1))
    is_flat = np.ptp(preds, axis=1) == 0
    preds[is_flat, -1] = (preds[is_flat, -1] + 0.75) % 1
    for _ in range(draw(st.integers(1, 2)) if constant else 0):
        preds = np.vstack([preds, np.full(n, draw(st.sampled_from([0.0, 0.5, 1.0])))])
    return call(preds[draw(permutations(len(preds)))])


@worth(1, "두 그루의 상관")
@given(forests(varying=(2, 2), constant=False))
@pinned(
    call(floats([0, 1], [1, 0])),
    call(floats([0, 0.5, 1], [0, 1, 0.5])),
    call(floats([0, 0.25, 1], [0, 0.75, 1])),
)
def test_two_trees(answer, forest):
    answer.must_match(forest, absolute=TOLERANCE)


@worth(2, "모든 쌍의 평균")
@given(forests(varying=(3, 5), constant=False))
@pinned(
    call(floats([0, 1], [0, 1], [1, 0])),
    call(floats([0, 0.5, 1], [0, 1, 0.5], [1, 0.5, 0])),
    call(floats([0, 0, 1, 1], [0, 1, 0, 1], [0, 0, 1, 1])),
)
def test_many_trees(answer, forest):
    answer.must_match(forest, absolute=TOLERANCE)


@worth(2, "값이 늘 같은 나무", alone=CONSTANT_ONLY)
@given(forests(varying=(2, 3), constant=True))
@pinned(
    call(floats([0, 1], [0, 1], [0.5, 0.5])),
    call(floats([0, 0], [0, 1])),
    call(floats([1, 1], [1, 1])),
)
def test_constant_trees(answer, forest):
    answer.must_match(forest, absolute=TOLERANCE)
