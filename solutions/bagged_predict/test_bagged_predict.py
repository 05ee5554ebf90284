import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_linear, fit_mean
from exercises.toolkit.trees import fit_stump
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats, ints
from solutions.strategies import bootstrap_samples, labels, permutations, quarters

REPEATS = "같은 행이 여러 번 뽑혔을 때만 틀립니다.\n뽑힌 횟수만큼 학습 자료에 넣으세요."


@st.composite
def problems(draw, repeats):
    n, p, m = draw(st.integers(2, 6)), draw(st.integers(1, 2)), draw(st.integers(1, 4))
    trees = draw(st.integers(1, 4))
    if repeats:
        samples = draw(bootstrap_samples(trees, n))
    else:
        size = draw(st.integers(1, n))
        samples = np.array([draw(permutations(n))[:size] for _ in range(trees)])
    fit, y = draw(st.sampled_from([fit_stump, fit_linear])), draw(quarters(n) | labels(n))
    return call(fit, draw(quarters((n, p))), y, samples, draw(quarters((m, p))))


@worth(2, "같은 행이 없는 표본")
@given(problems(repeats=False))
@pinned(
    call(fit_mean, column(0, 0), floats(0, 4), ints([0], [1]), column(0)),
    call(fit_mean, column(0, 0, 0), floats(0, 3, 9), ints([0], [1], [2]), column(0)),
    call(fit_stump, column(0, 2), floats(0, 4), ints([1, 0]), column(0, 2, 5)),
    call(fit_stump, column(0, 2, 4), floats(0, 4, 8), ints([0, 1], [2, 1]), column(0, 4)),
)
def test_distinct_rows(answer, problem):
    answer.must_match(problem)


@worth(3, "붓스트랩 표본", alone=REPEATS)
@given(problems(repeats=True))
@pinned(
    call(fit_mean, column(0, 0, 0), floats(0, 3, 9), ints([0, 0, 1]), column(0)),
    call(fit_mean, column(0, 0), ints(0, 1), ints([0, 1], [0, 1], [1, 1]), column(0)),
)
def test_bootstrap(answer, problem):
    answer.must_match(problem)
