from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth

NO_GAP_ONLY = (
    "gap이 0일 때만 맞습니다.\n"
    "시험 구간은 그대로 두고 그 바로 앞의 gap개의 행을 비운 뒤, 남은 행에서 window개의 행을 세세요."
)


@st.composite
def settings(draw, windows, gaps):
    k, size, gap = draw(st.integers(1, 5)), draw(st.integers(1, 5)), draw(gaps)
    return call(draw(st.integers(1, 14)) + gap + k * size, k, size, draw(windows), gap)


@worth(3, "늘어나는 창")
@given(settings(st.none(), st.just(0)))
@pinned(call(2, 1, 1, None, 0), call(4, 2, 1, None, 0), call(7, 2, 2, None, 0))
def test_growing(answer, setting):
    answer.must_match(setting)


@worth(3, "구르는 창")
@given(settings(st.integers(1, 12), st.just(0)))
@pinned(call(3, 1, 1, 1, 0), call(3, 2, 1, 2, 0), call(5, 2, 1, 2, 0))
def test_rolling(answer, setting):
    answer.must_match(setting)


@worth(4, "사이 띄우기", alone=NO_GAP_ONLY)
@given(settings(st.none() | st.integers(1, 12), st.integers(1, 5)))
@pinned(call(3, 1, 1, None, 1), call(5, 1, 1, 2, 1), call(5, 2, 1, None, 2), call(8, 2, 2, 4, 1))
def test_gap(answer, setting):
    answer.must_match(setting)
