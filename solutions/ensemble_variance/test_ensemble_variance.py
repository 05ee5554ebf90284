import math

from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth

EXTREMES_ONLY = "m = 1이거나, ρ가 0 또는 1이거나, σ² = 0일 때만 틀립니다."

rhos = st.integers(1, 99).map(lambda percent: percent / 100)
variances = st.integers(1, 80).map(lambda value: value / 4)
forests = st.builds(call, rhos, variances, st.integers(2, 60))


@worth(7, "보통 입력에서 예측이 m개일 때")
@given(forests)
@pinned(call(0.5, 4.0, 2), call(0.25, 4.0, 3), call(0.9, 1.0, 1000))
def test_finite(answer, forest):
    answer.must_match(forest)


@worth(2, "끝없이 많을 때", alone="m이 math.inf일 때만 틀립니다.")
@given(st.builds(call, rhos, variances, st.just(math.inf)))
@pinned(call(0.25, 4.0, math.inf), call(0.0, 2.0, math.inf), call(1.0, 2.0, math.inf))
def test_limit(answer, forest):
    answer.must_match(forest)


@worth(1, "범위의 끝에 있는 ρ, σ², m", alone=EXTREMES_ONLY)
@given(forests)
@pinned(call(0.5, 4.0, 1), call(0.0, 6.0, 3), call(1.0, 2.0, 5), call(0.5, 0.0, 2))
def test_extremes(answer, forest):
    answer.must_match(forest)


@wide(
    forests,
    numbers=["sigma2"],
    shares=["rho"],
    large=[call(0.25, 4.0, 300)],
    sweep=[call(0.25, 3.0, m) for m in range(1, 33)],
)
def test_wide(answer, forest):
    answer.must_match(forest)
