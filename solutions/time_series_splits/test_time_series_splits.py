from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.result_parts import same_test_rows
from grader.authoring.properties import call, pinned, wide, worth
from solutions.time_series_splits.time_series_splits import time_series_splits

NO_GAP = "gap이 0일 때만 틀립니다.\n그때는 시험 구간의 바로 앞 행까지 학습에 쓸 수 있습니다."
SHORT_PAST = (
    "쓸 수 있는 행이 window개 이하인 쌍이 있을 때만 틀립니다.\n"
    "그런 쌍은 0번 행부터, 쓸 수 있는 행을 모두 씁니다."
)


GAPS = st.integers(1, 5)


@st.composite
def settings(draw, windows, gaps=GAPS, least=2):
    """`windows` is given the number of rows that the first pair may train on, `least` or more."""
    k, size, gap = draw(st.integers(1, 5)), draw(st.integers(1, 5)), draw(gaps)
    usable = draw(st.integers(least, 14))
    return call(usable + gap + k * size, k, size, draw(windows(usable)), gap)


def full(usable):
    return st.integers(1, usable - 1)


ROLLING = (call(4, 1, 1, 1, 1), call(5, 1, 1, 2, 1), call(8, 2, 2, 2, 1), call(9, 2, 2, 2, 2))


@worth(4, "시험 구간의 자리")
@given(settings(full))
@pinned(*ROLLING)
def test_blocks(answer, setting):
    due = [test for _, test in time_series_splits(*setting.args)]
    answer.must_satisfy(same_test_rows, setting, due=due)


@worth(4, "사이를 띄운 늘어나는 창")
@given(settings(lambda usable: st.none(), least=1))
@pinned(call(3, 1, 1, None, 1), call(5, 2, 1, None, 2), call(7, 2, 2, None, 1))
def test_growing(answer, setting):
    answer.must_match(setting)


@worth(5, "사이를 띄운, 꽉 찬 구르는 창")
@given(settings(full))
@pinned(*ROLLING)
def test_rolling(answer, setting):
    answer.must_match(setting)


@worth(4, "사이를 띄우지 않을 때", alone=NO_GAP)
@given(settings(lambda usable: st.none() | full(usable), gaps=st.just(0)))
@pinned(
    *(call(2, 1, 1, None, 0), call(4, 2, 1, None, 0), call(7, 2, 2, None, 0)),
    *(call(3, 1, 1, 1, 0), call(5, 2, 1, 2, 0)),
)
def test_no_gap(answer, setting):
    answer.must_match(setting)


@worth(3, "창을 다 채우지 못할 때", alone=SHORT_PAST)
@given(settings(lambda usable: st.integers(usable, usable + 6), least=1))
@pinned(call(4, 2, 1, 2, 1), call(4, 1, 1, 3, 1), call(8, 2, 2, 4, 1))
def test_short_past(answer, setting):
    answer.must_match(setting)


SMALL = product((1, 2, 5), (1, 2, 3), (1, 2, 3), (None, 1, 2, 4, 30), (0, 2))


@wide(
    settings(full),
    large=[call(400, 3, 10, 300, 5), call(400, 2, 130, None, 130), call(300, 140, 1, 3, 0)],
    sweep=[
        call(past + gap + k * size, k, size, window, gap) for past, k, size, window, gap in SMALL
    ],
)
def test_wide(answer, setting):
    answer.must_match(setting)
