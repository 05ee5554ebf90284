import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth


def problem(seed, n, k, folds):
    rng = np.random.default_rng(seed)
    return call((rng.normal(size=(n, 2)) * [1, 50]).round(4), rng.integers(0, 2, n), k, folds)


SIZES = st.integers(8, 20), st.sampled_from([1, 3]), st.integers(2, 3)


@worth(1, "정확도", examples=30)
@given(st.builds(problem, st.integers(0, 10**6), *SIZES))
@pinned(
    call(np.array([[0.0, 0.0], [1.0, 1.0], [0.0, 0.6], [90.0, 0.0]]), np.array([0, 1, 0, 1]), 1, 2)
)
def test_accuracy(answer, problem):
    answer.must_match(problem)
