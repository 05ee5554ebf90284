import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats, ints
from solutions.strategies import integers, labels

# Scores are tenths, so none lies on one of these.
THRESHOLDS = st.sampled_from([0.25, 0.55, 0.02, 0.75, 0.45, 0.15, 0.95, 0.38, 0.61])


@st.composite
def scored_rows(draw, has_positive=True):
    n = draw(st.integers(2, 9))
    y = draw(labels(n))
    if has_positive:
        y[draw(st.integers(1, n - 1))] = 1
    return call(draw(integers(n, 0, 10)) / 10, y, draw(THRESHOLDS))


@worth(12, "보통 입력에서 찾아낸 양성의 비율")
@given(scored_rows())
@pinned(
    call(floats(0.1, 0.4), ints(0, 1), 0.25),
    call(floats(0.9, 0.1), ints(1, 1), 0.5),
    call(floats(0.8, 0.9), ints(0, 1), 0.5),
    call(floats(0.1, 0.8, 0.9), ints(0, 1, 1), 0.5),
    call(floats(0.1, 0.8, 0.2, 0.3), ints(1, 1, 0, 1), 0.5),
    call(floats(0.9, 0.1, 0.2, 0.3, 0.8), ints(1, 1, 0, 0, 0), 0.5),
)
def test_recall(answer, rows):
    answer.must_match(rows)


@worth(3, "문턱과 같은 점수", alone="점수가 문턱과 똑같거나 아주 가까울 때만 틀립니다.")
@given(scored_rows())
@pinned(
    call(floats(0.5, 0.75), ints(1, 1), 0.5),
    call(floats(0, 0.25), ints(1, 1), 0.0),
    call(floats(1, 0.75), ints(1, 1), 1.0),
    call(floats(0, 0.75), ints(1, 1), 0),
    call(floats(0.5, 0.500001), ints(1, 1), 0.5),
)
def test_on_the_threshold(answer, rows):
    answer.must_match(rows)


@worth(3, "양성이 없을 때", alone="양성인 행이 하나도 없을 때만 틀립니다. 그때의 답은 0.0입니다.")
@given(scored_rows())
@pinned(call(floats(0.25), ints(0), 0.5), call(floats(0.75, 0.25), ints(0, 0), 0.5))
def test_no_positive_row(answer, rows):
    answer.must_match(rows)


@worth(2, "양성이 첫 행 하나뿐일 때", alone="양성인 행이 0번 행 하나뿐일 때만 틀립니다.")
@given(scored_rows())
@pinned(call(floats(0.4), ints(1), 0.25), call(floats(0.9, 0.8), ints(1, 0), 0.5))
def test_only_the_first_row(answer, rows):
    answer.must_match(rows)


def many_rows(positive_share):
    rng = np.random.default_rng(0)
    return call(rng.integers(0, 11, 400) / 10, (rng.random(400) < positive_share).astype(int), 0.15)


@wide(
    scored_rows(has_positive=False),
    shares=["scores"],
    labels=["y"],
    large=[many_rows(0.9), many_rows(0.02)],
)
def test_wide(answer, rows):
    answer.must_match(rows)
