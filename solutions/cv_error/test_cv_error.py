from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.models import fit_linear, fit_mean
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats, index_lists
from solutions.strategies import fold_sizes, folds, regression

UNEQUAL_ONLY = "겹의 크기가 모두 같을 때만 맞습니다.\n겹마다 그 겹의 크기로 평균을 내세요."


@st.composite
def problems(draw, equal):
    sizes = draw(fold_sizes(equal))
    fit = draw(st.sampled_from([fit_linear, fit_mean]))
    return call(fit, *draw(regression(sum(sizes))), draw(folds(sizes)))


@worth(3, "크기가 같은 겹")
@given(problems(equal=True))
@pinned(
    call(fit_mean, column(0, 0), floats(0, 2), index_lists([0], [1])),
    call(fit_mean, column(0, 0, 0), floats(0, 2, 6), index_lists([0], [1], [2])),
    call(fit_mean, column(0, 0, 0, 0), floats(0, 2, 4, 8), index_lists([0, 2], [1, 3])),
    call(fit_linear, column(1, 2, 0, 1), floats(0, 2, 4, 8), index_lists([2, 1], [3, 0])),
)
def test_equal_folds(answer, problem):
    answer.must_match(problem)


@worth(2, "크기가 다른 겹", alone=UNEQUAL_ONLY)
@given(problems(equal=False))
@pinned(call(fit_mean, column(0, 0, 0), floats(0, 2, 6), index_lists([0, 1], [2])))
def test_unequal_folds(answer, problem):
    answer.must_match(problem)
