import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth


def problem(seed, n, d, c, scale=1):
    rng = np.random.default_rng(seed)
    W, X = rng.integers(-8, 9, (d, c)) / 4, rng.integers(-8, 9, (n, d)) / 4
    return call(W * scale, X, rng.integers(0, c, n))


def problems(scale=1):
    sizes = st.integers(1, 5), st.integers(1, 3), st.integers(2, 4)
    return st.builds(problem, st.integers(0, 10**6), *sizes, st.just(scale))


SMALL, IMAGES = problem(0, 2, 1, 2), problem(0, 500, 3072, 10, scale=1 / 64)


@worth(4, "손실")
@given(problems())
@pinned(SMALL, IMAGES)
def test_loss(answer, problem):
    answer.must_match(problem, part=0)


@worth(4, "기울기")
@given(problems())
@pinned(SMALL)
def test_gradient(answer, problem):
    answer.must_match_gradient(problem, by="W", part=1)


@worth(2, "큰 점수와 큰 입력")
@given(problems(scale=1000))
@pinned(call(np.array([[1000.0, 0.0]]), np.array([[1.0]]), np.array([0])), IMAGES)
def test_large(answer, problem):
    answer.must_match(problem)
