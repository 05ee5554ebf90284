import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats
from solutions.strategies import quarters

DISTINCT_ONLY = "값이 모두 다를 때만 맞습니다.\n값이 같은 후보도 서로 다른 후보로 셉니다."
FEW_ONLY = "후보가 적을 때만 맞습니다."


def ascending(gaps):
    return call(np.cumsum(gaps))


def gaps(fewest, least, most):
    return st.integers(fewest, 9).flatmap(lambda n: quarters(n, least, most))


distinct = gaps(2, 0.25, 2).map(ascending)
tied = gaps(3, 0, 0.75).map(lambda steps: call(np.cumsum(steps) + 0.25))
any_order = st.integers(3, 9).flatmap(lambda n: quarters(n, 0.25, 3)).map(call)


def spread(n):
    """`n` different values in no order."""
    return np.arange(1, n + 1) * 37 % 101 / 4


@worth(8, "서로 다른 값")
@given(distinct)
@pinned(call(floats(1, 3)), call(floats(1, 4, 7)), call(floats(1, 7, 13, 19)))
def test_distinct(answer, values):
    answer.must_match(values)


@worth(5, "아무 순서로 놓인 값", alone="값이 오름차순으로 놓여 있을 때만 맞습니다.")
@given(distinct)
@pinned(call(floats(3, 1)), call(floats(4, 1, 7)), call(floats(7, 19, 1, 13)))
def test_any_order(answer, values):
    answer.must_match(values)
    [ordered] = values.args
    if len(ordered) > 4:
        answer.must_match(call(ordered[spread(len(ordered)).argsort()]))


@worth(3, "값이 같은 후보", alone=DISTINCT_ONLY)
@given(tied)
@pinned(call(floats(2, 2)), call(floats(1, 4, 4)), call(floats(1, 1, 4)))
def test_ties(answer, values):
    answer.must_match(values)


# The counts outgrow int64 at 21 candidates as factorials, and at 67 as combinations.
@worth(3, "후보 100개까지", alone=FEW_ONLY)
@given(distinct)
@pinned(call(np.sort(spread(25))), call(np.sort(spread(100))))
def test_many(answer, values):
    answer.must_match(values)


@worth(1, "후보가 하나일 때", alone="후보가 하나뿐일 때만 틀립니다.")
@given(distinct)
@pinned(call(floats(2)))
def test_one(answer, values):
    answer.must_match(values)


@wide(any_order, numbers=["values"], sweep=[call(spread(n) // 2) for n in range(10, 25)])
def test_wide(answer, values):
    answer.must_match(values)
