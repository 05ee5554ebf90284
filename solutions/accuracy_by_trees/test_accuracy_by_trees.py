from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats, ints
from solutions.strategies import labels
from solutions.vote_strategies import MIXED_LEAVES, PURE_LEAVES, large_forest, untied_predictions

PURE_ONLY = "나무의 예측에 0과 1 사이의 비율이 있을 때만 틀립니다."
HALF_ONLY = "평균이 0.5이거나 0.5에 아주 가까울 때만 틀립니다."


@st.composite
def forests(draw, values):
    trees, n = draw(st.integers(1, 7)), draw(st.integers(1, 6))
    return call(draw(untied_predictions(trees, n, values)), draw(labels(n)))


@worth(3, "예측이 0과 1뿐인 나무(평균이 0.5가 아닐 때)", examples=140)
@given(forests(PURE_LEAVES))
@pinned(
    call(floats([1, 0]), ints(1, 1)),
    call(floats([1], [1], [0]), ints(1)),
    call(floats([0, 1], [0, 1], [1, 1]), ints(0, 0)),
    call(floats([1, 0, 1], [1, 0, 1]), ints(1, 0, 0)),
)
def test_pure_leaves(answer, forest):
    answer.must_match(forest)


@worth(5, "예측이 비율인 나무(평균이 0.5가 아닐 때)", alone=PURE_ONLY)
@given(forests(MIXED_LEAVES))
@pinned(
    call(floats([0.25], [1]), ints(1)),
    call(floats([0.75], [0.75], [0.25]), ints(1)),
    call(floats([0.375], [0.375], [1]), ints(1)),
    call(floats([0.75], [0.625], [0]), ints(0)),
)
def test_mixed_leaves(answer, forest):
    answer.must_match(forest)


# With one or two trees, even a running mean reaches 0.5 exactly.
@worth(2, "평균이 딱 0.5일 때", alone=HALF_ONLY, examples=140)
@given(forests(PURE_LEAVES))
@pinned(
    call(floats([0.5]), ints(0)),
    call(floats([1], [0]), ints(1)),
    call(floats([0.25, 0.5], [0.75, 0.5]), ints(0, 0)),
    call(floats([0.501, 0.499]), ints(1, 0)),
)
def test_exactly_half(answer, forest):
    answer.must_match(forest)


@wide(
    forests(PURE_LEAVES),
    shares=["preds"],
    labels=["y"],
    large=[call(*large_forest(300, 4)), call(*large_forest(3, 300))],
)
def test_wide(answer, forest):
    answer.must_match(forest)
