import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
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


@worth(4, "편향 제곱")
@given(repeats())
@pinned(*ORDINARY)
def test_bias(answer, experiment):
    answer.must_match(experiment, part=0)


@worth(4, "분산")
@given(repeats())
@pinned(*ORDINARY)
def test_variance(answer, experiment):
    answer.must_match(experiment, part=1)


@worth(1, "반복이 한 번뿐일 때", alone="반복이 한 번뿐일 때만 틀립니다.")
@given(repeats())
@pinned(call(floats([0, 1, 5]), floats(0, 2, 2)))
def test_one_repeat(answer, experiment):
    answer.must_match(experiment)


@worth(1, "점이 하나뿐일 때", alone="점이 하나뿐일 때만 틀립니다.")
@given(repeats())
@pinned(call(floats([0], [4]), floats(5)))
def test_one_point(answer, experiment):
    answer.must_match(experiment)


def large_experiment(count, n):
    rng = np.random.default_rng(0)
    return call(rng.integers(-12, 13, (count, n)) / 4, rng.integers(-12, 13, n) / 4)


@wide(
    repeats(),
    numbers=["preds", "truth"],
    large=[large_experiment(300, 2), large_experiment(2, 260)],
)
def test_wide(answer, experiment):
    answer.must_match(experiment)
