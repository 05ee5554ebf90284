from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_linear, fit_mean
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats, index_lists
from solutions.repeated_cv.repeated_cv import repeated_cv
from solutions.strategies import fold_sizes, folds, regression


@st.composite
def problems(draw):
    sizes = draw(st.booleans().flatmap(lambda equal: fold_sizes(equal, most_folds=3)))
    assume(max(sizes) > 1)
    splits = [draw(folds(sizes)) for _ in range(draw(st.integers(2, 4)))]
    problem = (draw(st.sampled_from([fit_linear, fit_mean])), *draw(regression(sum(sizes))), splits)
    # No spread at all is pinned instead: here it would be the square root of rounding noise.
    assume(repeated_cv(*problem)[1] > 1e-3)
    return call(*problem)


def by_hand(y, *splits):
    return call(fit_mean, column(*[0] * len(y)), floats(*y), [index_lists(*s) for s in splits])


SMALL = (
    by_hand([0, 2], [[0], [1]]),
    by_hand([0, 2, 4], [[0], [1], [2]], [[2], [0], [1]]),
    by_hand([0, 2, 6], [[0, 1], [2]], [[0, 2], [1]]),
    by_hand([0, 0, 2, 2], [[0, 1], [2, 3]], [[0, 2], [1, 3]]),
    by_hand([0, 2, 4, 8], [[0, 2], [1, 3]], [[0, 1], [2, 3]], [[3, 0], [1, 2]]),
)


@worth(2, "평균")
@given(problems())
@pinned(*SMALL)
def test_mean(answer, problem):
    answer.must_match(problem, part=0)


@worth(2, "표준편차")
@given(problems())
@pinned(*SMALL)
def test_std(answer, problem):
    answer.must_match(problem, part=1)


@worth(1, "범위")
@given(problems())
@pinned(*SMALL)
def test_range(answer, problem):
    answer.must_match(problem, part=2)
