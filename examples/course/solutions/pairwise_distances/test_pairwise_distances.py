import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, timed, worth


def problem(seed, n, m, d):
    rng = np.random.default_rng(seed)
    return call(rng.integers(0, 16, (n, d)) / 4, rng.integers(0, 16, (m, d)) / 4)


@worth(1, "거리")
@given(st.builds(problem, st.integers(0, 10**6), *[st.integers(1, 5)] * 3))
def test_distances(answer, problem):
    answer.must_match(problem)


@timed(problem(0, 500, 500, 3072))
def test_speed(answer, problem):
    answer.must_match(problem)
