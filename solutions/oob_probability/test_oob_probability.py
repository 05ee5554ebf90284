from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth

TOLERANCE = {"relative": 1e-9, "absolute": 1e-12}

small = st.integers(2, 400).map(call)
# Only pinned values are huge, so that a loop over n finishes in time.
large = st.integers(401, 3000).map(call)


@worth(6, "2 이상의 작은 n")
@given(small)
@pinned(call(2), call(3), call(10))
def test_small(answer, size):
    answer.must_match(size, **TOLERANCE)


@worth(3, "큰 n", alone="n이 클 때만 틀립니다.")
@given(large)
@pinned(call(5000), call(54_321), call(10**6))
def test_large(answer, size):
    answer.must_match(size, **TOLERANCE)


@worth(1, "행이 하나뿐일 때", alone="n = 1일 때만 틀립니다.\n하나뿐인 행은 반드시 뽑힙니다.")
@given(small)
@pinned(call(1))
def test_one_row(answer, size):
    answer.must_match(size, **TOLERANCE)


@wide(small, sweep=map(call, range(2, 129)))
def test_wide(answer, size):
    answer.must_match(size, **TOLERANCE)
