import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats, ints
from solutions.strategies import bootstrap_samples, integers, is_clear, labels
from solutions.vote_strategies import PURE_LEAVES, large_forest

NEVER_LEFT_OUT = "모든 나무가 뽑은 행이 있을 때만 틀립니다.\n그런 행은 분자와 분모에서 모두 뺍니다."
HALF_ONLY = "평균이 0.5이거나 0.5에 아주 가까운 행이 있을 때만 틀립니다."


@st.composite
def forests(draw, scores_every_row, leaves=(0, 1, 0.4, 0.7, 0.15, 0.55, 0.9)):
    n = draw(st.integers(2, 7))
    samples = draw(bootstrap_samples(draw(st.integers(1, 4)), n))
    left_out = np.flatnonzero(~(samples[:, :, None] == np.arange(n)).any(axis=1).all(axis=0))
    assume(len(left_out))
    if scores_every_row:
        # One more tree, which draws only rows that another has missed.
        samples = np.vstack([samples, left_out[draw(integers(n, 0, len(left_out) - 1))]])
    preds = floats(*leaves)[draw(integers(samples.shape, 0, len(leaves) - 1))]
    unseen = (samples[:, :, None] != np.arange(n)).all(axis=1)
    assume(is_clear(((preds - 0.5) * unseen).sum(axis=0)[unseen.any(axis=0)]))
    return call(preds, samples, draw(labels(n)))


@worth(12, "보통 입력에서 안 본 나무의 평균으로 예측")
@given(forests(scores_every_row=True))
@pinned(
    call(floats([0, 0], [1, 1]), ints([0, 0], [1, 1]), ints(0, 0)),
    call(floats([0, 0.75], [0.25, 0]), ints([0, 0], [1, 1]), ints(0, 1)),
    call(floats([0, 0.25], [0, 1], [1, 0]), ints([0, 0], [0, 0], [1, 1]), ints(1, 1)),
    call(floats([0, 0], [0, 0.75], [1, 0]), ints([0, 0], [0, 0], [1, 1]), ints(1, 0)),
    call(floats([0, 1], [1, 0]), ints([0, 0], [1, 1]), ints(1, 1)),
)
def test_every_row_scored(answer, forest):
    answer.must_match(forest)


@worth(4, "모든 나무가 뽑은 행", alone=NEVER_LEFT_OUT)
@given(forests(scores_every_row=False))
@pinned(*(call(floats([1, 1]), ints([0, 0]), ints(label, 1)) for label in (0, 1)))
def test_rows_never_left_out(answer, forest):
    answer.must_match(forest)


@worth(2, "평균이 정확히 0.5일 때", alone=HALF_ONLY)
@given(forests(scores_every_row=True))
@pinned(
    call(floats([0, 0.5], [0, 0]), ints([0, 0], [1, 1]), ints(0, 0)),
    call(floats([0, 0.25], [0, 0.75], [1, 0]), ints([0, 0], [0, 0], [1, 1]), ints(1, 1)),
    call(floats([0, 0.5078125], [0, 0]), ints([0, 0], [1, 1]), ints(0, 1)),
)
def test_exactly_half(answer, forest):
    answer.must_match(forest)


@worth(2, "채점할 행이 없을 때", alone="채점할 행이 하나도 없을 때만 틀립니다.")
@given(forests(scores_every_row=True))
@pinned(
    call(floats([0, 1], [1, 1]), ints([1, 0], [0, 1]), ints(0, 1)),
    call(floats([1], [1], [0], [1]), ints([0], [0], [0], [0]), ints(1)),
)
def test_nothing_to_score(answer, forest):
    answer.must_match(forest)


def large(trees, n):
    """Each tree draws from a tenth of the rows, so that counts of the others pass 255."""
    rng, (preds, y) = np.random.default_rng(0), large_forest(trees, n)
    samples = [np.resize(rng.choice(n, n // 10 + 1), n) for _ in range(trees)]
    # Shrunk a little, so that no mean of some of the trees is 0.5 either.
    return call(preds * 0.99, ints(*samples), y)


# Pure leaves, since rounding others to integers could put a mean on 0.5.
@wide(
    forests(scores_every_row=False, leaves=PURE_LEAVES),
    shares=["preds"],
    labels=["y"],
    large=[large(360, 5), large(3, 300)],
)
def test_wide(answer, forest):
    answer.must_match(forest)
