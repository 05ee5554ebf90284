import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats, ints
from solutions.strategies import permutations, quarters

ENDS_ONLY = "cv가 곡선의 끝에 있거나 곡선을 벗어날 때만 틀립니다."


@st.composite
def curves(draw, beyond):
    n = draw(st.integers(3, 24))
    k = draw(st.integers(2, min(n, 6)) | st.just(n))
    # The curve begins short of the training size, so that rounding cannot put that outside it.
    first, last = draw(st.integers(1, max(1, n // 2 - 1))), n + draw(st.integers(0, 4))
    sizes = ints(*sorted({first, last, *draw(st.lists(st.integers(first, last), max_size=4))}))
    errors = 1 + np.cumsum(draw(quarters(len(sizes), 0.25, 2)))[::-1]
    low, high = int(16 * errors[-1]) + 1 - beyond, int(16 * errors[0]) - 1 + beyond
    order = draw(permutations(len(sizes)))
    return call(sizes[order], errors[order], n, k, draw(st.integers(low, high)) / 16)


SMALL = (
    call(ints(2, 8), floats(7, 1), 8, 4, 5.0),
    call(ints(2, 4, 8), floats(7, 3, 1), 5, 2, 2.25),
    call(ints(4, 8, 2), floats(3, 1, 7), 6, 6, 5.0),
    call(ints(8, 4, 2), floats(1, 3, 7), 8, 2, 3.0),
)


@worth(1, "학습에 쓰는 행 수")
@given(curves(beyond=0))
@pinned(*SMALL)
def test_size(answer, curve):
    answer.must_match(curve, part=0)


@worth(3, "곡선에서 읽은 치우침")
@given(curves(beyond=0))
@pinned(*SMALL)
def test_bias(answer, curve):
    answer.must_match(curve, part=1)


@worth(4, "곡선을 거꾸로 읽기")
@given(curves(beyond=0))
@pinned(*SMALL)
def test_matched(answer, curve):
    answer.must_match(curve, part=2)


@worth(2, "곡선의 끝과 바깥", alone=ENDS_ONLY)
@given(curves(beyond=12))
@pinned(*(call(ints(2, 8), floats(7, 1), 8, 4, cv) for cv in (9.0, 0.5, 7.0, 1.0)))
def test_ends(answer, curve):
    answer.must_match(curve, part=2)
