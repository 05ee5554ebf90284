import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats
from solutions.strategies import quarters


@st.composite
def tables(draw, equal):
    lengths = draw(st.lists(st.integers(1, 5), min_size=2, max_size=5))
    lengths = [lengths[0] + 1] * len(lengths) if equal else [max(lengths[1:]) + 1, *lengths[1:]]
    return call([draw(quarters(length, 0, 6)) for length in draw(st.permutations(lengths))])


def table(*rows):
    return call([floats(*row) for row in rows])


EQUAL = (table([1, 5], [5, 13]), table([0, 0, 6], [4, 10, 10]), table([0, 2], [1, 5], [6, 10]))


@worth(7, "여러 자료를 같은 횟수로 잴 때 나누기의 몫")
@given(tables(equal=True))
@pinned(*EQUAL)
def test_from_splits(answer, problem):
    answer.must_match(problem, part=0)


@worth(7, "여러 자료를 같은 횟수로 잴 때 자료의 몫")
@given(tables(equal=True))
@pinned(*EQUAL)
def test_from_data(answer, problem):
    answer.must_match(problem, part=1)


@worth(4, "잰 횟수가 다른 자료", alone="자료마다 잰 횟수가 다를 때만 틀립니다.")
@given(tables(equal=False))
@pinned(table([1, 5], [9]), table([1, 2, 3], [6]), table([6], [0, 4], [1, 1, 4]))
def test_unequal_rows(answer, problem):
    answer.must_match(problem)


@worth(2, "자료나 값이 하나뿐일 때", alone="자료가 하나뿐이거나 한 번씩만 쟀을 때만 틀립니다.")
@given(tables(equal=True))
@pinned(table([1, 5]), table([1], [5]))
def test_only_one(answer, problem):
    answer.must_match(problem)


def measured(counts):
    rng = np.random.default_rng(0)
    return call([rng.integers(0, 25, count) / 4 for count in counts])


LARGE = [measured([300, 140, 20]), measured([2, 1] * 130)]


@wide(tables(equal=False), numbers=["table"], large=LARGE)
def test_wide(answer, problem):
    answer.must_match(problem)
