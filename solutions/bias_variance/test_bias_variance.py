from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats
from solutions.strategies import quarters


@st.composite
def repeats(draw):
    n = draw(st.integers(2, 5))
    return call(draw(quarters((draw(st.integers(2, 6)), n))), draw(quarters(n)))


ORDINARY = (
    call(floats([1, 1], [3, 7]), floats(0, 5)),
    call(floats([0, 1], [0, 1], [3, 7]), floats(3, 0)),
)


@worth(2, "편향 제곱")
@given(repeats())
@pinned(*ORDINARY)
def test_bias(answer, experiment):
    answer.must_match(experiment, part=0)


@worth(2, "분산")
@given(repeats())
@pinned(*ORDINARY)
def test_variance(answer, experiment):
    answer.must_match(experiment, part=1)


@worth(1, "반복이나 점이 하나뿐일 때", alone="반복이 한 번이거나 점이 하나일 때만 틀립니다.")
@given(repeats())
@pinned(
    call(floats([0], [4]), floats(5)),
    call(floats([0, 1, 5]), floats(0, 2, 2)),
)
def test_sizes_of_one(answer, experiment):
    answer.must_match(experiment)
