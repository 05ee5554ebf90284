import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, worth


def problem(seed, p, spare_rows):
    rng = np.random.default_rng(seed)
    X = np.vstack([np.eye(p), rng.integers(-4, 5, (spare_rows, p))])
    return call(X, rng.integers(-9, 10, len(X)) / 2)


@worth(1, "계수")
@given(st.builds(problem, st.integers(0, 10**6), st.integers(1, 4), st.integers(1, 6)))
def test_weights(answer, problem):
    answer.must_match(problem)
