import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats, ints
from solutions.strategies import bootstrap_samples, integers, is_clear, labels

NEVER_LEFT_OUT = "모든 나무가 뽑은 행이 있을 때만 틀립니다.\n그런 행은 분자와 분모에서 모두 뺍니다."
EDGES_ONLY = "평균이 정확히 0.5인 행이 있거나, 채점할 행이 하나도 없을 때만 틀립니다."


@st.composite
def forests(draw, scores_every_row):
    n = draw(st.integers(2, 7))
    samples = draw(bootstrap_samples(draw(st.integers(1, 4)), n))
    left_out = np.flatnonzero(~(samples[:, :, None] == np.arange(n)).any(axis=1).all(axis=0))
    assume(len(left_out))
    if scores_every_row:
        # One more tree, which draws only rows that another has missed.
        samples = np.vstack([samples, left_out[draw(integers(n, 0, len(left_out) - 1))]])
    preds = floats(0, 1, 0.4, 0.7, 0.15, 0.55, 0.9)[draw(integers(samples.shape, 0, 6))]
    unseen = (samples[:, :, None] != np.arange(n)).all(axis=1)
    assume(is_clear(((preds - 0.5) * unseen).sum(axis=0)[unseen.any(axis=0)]))
    return call(preds, samples, draw(labels(n)))


@worth(5, "안 본 나무의 평균으로 예측")
@given(forests(scores_every_row=True))
@pinned(
    call(floats([0, 0], [1, 1]), ints([0, 0], [1, 1]), ints(0, 0)),
    call(floats([0, 0.75], [0.25, 0]), ints([0, 0], [1, 1]), ints(0, 1)),
    call(floats([0, 0.25], [0, 1], [1, 0]), ints([0, 0], [0, 0], [1, 1]), ints(1, 1)),
    call(floats([0, 0], [0, 0.75], [1, 0]), ints([0, 0], [0, 0], [1, 1]), ints(1, 0)),
)
def test_every_row_scored(answer, forest):
    answer.must_match(forest)


@worth(3, "모든 나무가 뽑은 행", alone=NEVER_LEFT_OUT)
@given(forests(scores_every_row=False))
@pinned(*(call(floats([1, 1]), ints([0, 0]), ints(label, 1)) for label in (0, 1)))
def test_rows_never_left_out(answer, forest):
    answer.must_match(forest)


@worth(2, "평균이 0.5일 때와 채점할 행이 없을 때", alone=EDGES_ONLY)
@given(forests(scores_every_row=True))
@pinned(
    call(floats([0, 0.5], [0, 0]), ints([0, 0], [1, 1]), ints(0, 0)),
    call(floats([0, 0.25], [0, 0.75], [1, 0]), ints([0, 0], [0, 0], [1, 1]), ints(1, 1)),
    call(floats([0, 0.5078125], [0, 0]), ints([0, 0], [1, 1]), ints(0, 1)),
    call(floats([0, 1], [1, 1]), ints([1, 0], [0, 1]), ints(0, 1)),
    call(floats([1], [1], [0], [1]), ints([0], [0], [0], [0]), ints(1)),
)
def test_edges(answer, forest):
    answer.must_match(forest)
