import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_linear, fit_mean
from exercises.toolkit.trees import fit_stump
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import column, floats, ints
from solutions.strategies import bootstrap_samples, labels, permutations, quarters


@st.composite
def problems(draw, bootstrap):
    n, p, m = draw(st.integers(2, 6)), draw(st.integers(1, 2)), draw(st.integers(1, 4))
    trees = draw(st.integers(1, 4))
    if bootstrap:
        samples = draw(bootstrap_samples(trees, n))
    else:
        size = draw(st.integers(1, n - 1))
        samples = np.array([draw(permutations(n))[:size] for _ in range(trees)])
    fit, y = draw(st.sampled_from([fit_stump, fit_linear])), draw(quarters(n) | labels(n))
    return call(fit, draw(quarters((n, p))), y.astype(float), samples, draw(quarters((m, p))))


@worth(6, "붓스트랩 표본")
@given(problems(bootstrap=True))
@pinned(
    call(fit_mean, column(0, 0, 0), floats(0, 3, 9), ints([0, 0, 1]), column(0)),
    call(fit_mean, column(0, 0), floats(0, 4), ints([0, 0], [1, 1]), column(0)),
    call(fit_mean, column(0, 0), floats(0, 1), ints([0, 1], [0, 1], [1, 1]), column(0)),
    call(fit_stump, column(0, 2), floats(0, 4), ints([1, 0]), column(0, 2, 5)),
)
def test_bootstrap(answer, problem):
    answer.must_match(problem)


@worth(3, "중복 없이 적게 뽑은 표본", alone="표본의 크기가 n보다 작을 때만 틀립니다.")
@given(problems(bootstrap=False))
@pinned(
    call(fit_mean, column(0, 0), floats(0, 4), ints([0], [1]), column(0)),
    call(fit_mean, column(0, 0, 0), floats(0, 3, 9), ints([0], [1], [2]), column(0)),
    call(fit_stump, column(0, 2, 4), floats(0, 4, 8), ints([0, 1], [2, 1]), column(0, 4)),
)
def test_distinct_rows(answer, problem):
    answer.must_match(problem)


@worth(1, "y가 정수일 때", alone="y가 정수 배열일 때만 틀립니다.")
@given(problems(bootstrap=True))
@pinned(
    call(fit_mean, column(0, 0), ints(0, 1), ints([0, 1], [0, 1], [1, 1]), column(0)),
    call(fit_linear, column(0.5, 1.5), ints(1, 3), ints([0, 1], [1, 1]), column(0.5, 2)),
)
def test_integer_labels(answer, problem):
    answer.must_match(problem)


def large_forest(trees, n, size, m):
    rng = np.random.default_rng(0)
    X, y, X_new = (rng.integers(-12, 13, shape) / 4 for shape in [(n, 1), n, (m, 1)])
    return call(fit_linear, X, y, rng.integers(0, n, (trees, size)), X_new)


@wide(
    problems(bootstrap=True),
    numbers=["X", "y", "X_new"],
    large=[large_forest(260, 4, 3, 2), large_forest(2, 300, 300, 2), large_forest(2, 4, 4, 260)],
)
def test_wide(answer, problem):
    answer.must_match(problem)
