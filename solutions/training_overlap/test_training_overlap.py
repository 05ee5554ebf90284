import numpy as np
from hypothesis import given

from exercises.rules.result_parts import same_off_the_diagonal
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import index_lists
from solutions.strategies import fold_sizes, folds
from solutions.training_overlap.training_overlap import training_overlap

EQUAL_ONLY = (
    "겹의 크기가 모두 같을 때만 맞습니다.\n"
    "[i, j]의 분자와 분모가 각각 어느 겹의 크기에 딸리는지 확인하세요."
)
DIAGONAL_ONLY = "대각선만 틀립니다.\n자기 자신과는 다른 행이 없으므로 대각선은 0입니다."
EQUAL = (
    call(index_lists([0], [1])),
    call(index_lists([0], [1], [2])),
    call(index_lists([0], [1], [2], [3])),
    call(index_lists([0, 3], [4, 1], [2, 5])),
)


def problems(equal):
    return fold_sizes(equal, most_folds=7).flatmap(folds).map(call)


def expect_off_the_diagonal(answer, problem):
    answer.must_satisfy(same_off_the_diagonal, problem, due=training_overlap(*problem.args))


@worth(5, "크기가 같은 겹: 대각선 밖")
@given(problems(equal=True))
@pinned(*EQUAL)
def test_equal_folds(answer, problem):
    expect_off_the_diagonal(answer, problem)


@worth(2, "크기가 같은 겹: 대각선까지", alone=DIAGONAL_ONLY)
@given(problems(equal=True))
@pinned(*EQUAL)
def test_diagonal(answer, problem):
    answer.must_match(problem)


@worth(3, "크기가 다른 겹: 대각선 밖", alone=EQUAL_ONLY)
@given(problems(equal=False))
@pinned(
    call(index_lists([0], [1], [2, 3])),
    call(index_lists([0], [1], [2, 3, 4])),
    call(index_lists([4, 0], [2], [5, 1, 3])),
)
def test_unequal_folds(answer, problem):
    expect_off_the_diagonal(answer, problem)


def shuffled_folds(sizes):
    rows = np.random.default_rng(0).permutation(sum(sizes))
    return call(np.split(rows, np.cumsum(sizes)[:-1]))


@wide(problems(equal=False), large=[shuffled_folds([270, 3, 130]), shuffled_folds([1, 2] * 10)])
def test_wide(answer, problem):
    answer.must_match(problem)
