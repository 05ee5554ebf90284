from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats
from solutions.strategies import quarters

EQUAL_ONLY = (
    "자료마다 잰 횟수가 같을 때만 맞습니다.\n자료가 아니라 값 하나하나가 같은 비중이어야 합니다."
)


@st.composite
def tables(draw, equal):
    lengths = draw(st.lists(st.integers(1, 5), min_size=2, max_size=5))
    lengths = [lengths[0] + 1] * len(lengths) if equal else [max(lengths[1:]) + 1, *lengths[1:]]
    return call([draw(quarters(length, 0, 6)) for length in draw(st.permutations(lengths))])


def table(*rows):
    return call([floats(*row) for row in rows])


EQUAL = (
    table([1, 5]),
    table([1], [5]),
    table([1, 5], [5, 13]),
    table([0, 0, 6], [4, 10, 10]),
)


@worth(3, "나누기의 몫")
@given(tables(equal=True))
@pinned(*EQUAL)
def test_from_splits(answer, problem):
    answer.must_match(problem, part=0)


@worth(3, "자료의 몫")
@given(tables(equal=True))
@pinned(*EQUAL)
def test_from_data(answer, problem):
    answer.must_match(problem, part=1)


@worth(4, "잰 횟수가 다른 자료", alone=EQUAL_ONLY)
@given(tables(equal=False))
@pinned(table([1, 5], [9]), table([1, 2, 3], [6]), table([6], [0, 4], [1, 1, 4]))
def test_unequal_rows(answer, problem):
    answer.must_match(problem)
