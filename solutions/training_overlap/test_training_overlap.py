from hypothesis import given

from grader.authoring.properties import call, pinned, worth
from solutions.pins import index_lists
from solutions.strategies import fold_sizes, folds

EQUAL_ONLY = (
    "겹의 크기가 모두 같을 때만 맞습니다.\n"
    "[i, j]의 분자와 분모가 각각 어느 겹의 크기에 딸리는지 확인하세요."
)


def problems(equal):
    return fold_sizes(equal, most_folds=7).flatmap(folds).map(call)


@worth(2, "크기가 같은 겹")
@given(problems(equal=True))
@pinned(
    call(index_lists([0], [1])),
    call(index_lists([0], [1], [2])),
    call(index_lists([0, 3], [4, 1], [2, 5])),
)
def test_equal_folds(answer, problem):
    answer.must_match(problem)


@worth(3, "크기가 다른 겹", alone=EQUAL_ONLY)
@given(problems(equal=False))
@pinned(call(index_lists([0], [1], [2, 3])), call(index_lists([0], [1], [2, 3, 4])))
def test_unequal_folds(answer, problem):
    answer.must_match(problem)
