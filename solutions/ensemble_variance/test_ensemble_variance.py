import math

from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth

rhos = st.integers(0, 100).map(lambda percent: percent / 100)
variances = st.integers(1, 80).map(lambda value: value / 4)


@worth(4, "예측이 m개일 때")
@given(st.builds(call, rhos, variances, st.integers(1, 60)))
@pinned(
    call(0.5, 4.0, 2),
    call(0.25, 4.0, 3),
    call(0.5, 4.0, 1),
    call(0.0, 6.0, 3),
    call(1.0, 2.0, 5),
    call(0.5, 0.0, 2),
    call(0.9, 1.0, 1000),
)
def test_finite(answer, forest):
    answer.must_match(forest)


@worth(1, "끝없이 많을 때", alone="m이 math.inf일 때만 틀립니다.\nm이 분모에만 오게 정리해 보세요.")
@given(st.builds(call, rhos, variances, st.just(math.inf)))
@pinned(call(0.25, 4.0, math.inf), call(0.0, 2.0, math.inf), call(1.0, 2.0, math.inf))
def test_limit(answer, forest):
    answer.must_match(forest)
