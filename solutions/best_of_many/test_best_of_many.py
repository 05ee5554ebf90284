import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats
from solutions.strategies import quarters

DISTINCT_ONLY = (
    "값이 모두 다를 때만 맞습니다.\n"
    "값이 같은 후보도 서로 다른 후보입니다. 크기를 견주지 말고 정렬한 뒤의 자리로 세어 보세요."
)
FEW_ONLY = (
    "후보가 적을 때만 맞습니다.\n"
    "조합의 수는 numpy의 정수(int64)에 담기지 않을 만큼 커집니다. math.comb의 값을 바로 나누세요."
)

distinct = st.lists(st.integers(1, 40), min_size=2, max_size=9, unique=True).map(
    lambda values: np.array(values) / 4
)
tied = st.integers(3, 9).flatmap(lambda n: quarters(n, 0.25, 2))


def spread(n):
    """`n` different values in no order."""
    return call(np.arange(1, n + 1) * 37 % 101 / 4)


@worth(3, "서로 다른 값")
@given(distinct.map(call))
@pinned(call(floats(2)), call(floats(3, 1)), call(floats(4, 1, 7)), call(floats(1, 7, 13, 19)))
def test_distinct(answer, values):
    answer.must_match(values)


@worth(1, "값이 같은 후보", alone=DISTINCT_ONLY)
@given(tied.map(call))
@pinned(call(floats(2, 2)), call(floats(1, 4, 4)), call(floats(1, 4, 1)))
def test_ties(answer, values):
    answer.must_match(values)


# The counts outgrow int64 at 21 candidates as factorials, and at 67 as combinations.
@worth(1, "후보 100개까지", alone=FEW_ONLY)
@given(distinct.map(call))
@pinned(spread(25), spread(100))
def test_many(answer, values):
    answer.must_match(values)
