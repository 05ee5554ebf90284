import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats
from solutions.strategies import quarters


@st.composite
def tables(draw, ties):
    repeats, k, count = draw(st.integers(1, 3)), draw(st.integers(2, 4)), draw(st.integers(1, 4))
    flat, nested = (repeats, count), (repeats, k, count)
    cv, inner = (draw(quarters(shape, 1, 1.5 if ties else 4)) for shape in (flat, nested))
    if not ties:
        # Less than a quarter, and different for every candidate.
        cv, inner = cv + np.arange(count) / 16, inner + np.arange(count) / 16
    return call(cv, inner, draw(quarters(nested, 0, 4)), draw(quarters(flat, 0, 4)))


def by_hand(*data_sets):
    return call(*(floats(*table) for table in zip(*data_sets)))


FIRST = [4, 2], [[1, 2], [5, 3]], [[4, 1], [2, 6]], [1, 3]
SECOND = [3, 6], [[2, 1], [2, 1]], [[0, 2], [1, 2]], [2, 0]
THREE_FOLDS = [1, 2], [[1, 2], [3, 1], [4, 2]], [[4, 1], [2, 6], [0, 5]], [2, 4]
ORDINARY = by_hand(FIRST), by_hand(SECOND), by_hand(FIRST, SECOND), by_hand(THREE_FOLDS)


@worth(2, "보통 교차검증과 참 오차의 차")
@given(tables(ties=False))
@pinned(*ORDINARY)
def test_flat_gap(answer, table):
    answer.must_match(table, part=0)


@worth(2, "중첩 교차검증과 참 오차의 차")
@given(tables(ties=False))
@pinned(*ORDINARY)
def test_nested_gap(answer, table):
    answer.must_match(table, part=1)


@worth(1, "동점", alone="값이 가장 작은 후보가 여럿일 때만 틀립니다.")
@given(tables(ties=True))
@pinned(
    by_hand(([2, 2], [[1, 2], [5, 3]], [[4, 1], [2, 6]], [3, 1])),
    by_hand(([4, 2], [[1, 1], [5, 3]], [[4, 1], [2, 6]], [1, 3])),
)
def test_ties(answer, table):
    answer.must_match(table)


def large(repeats, k, count):
    """The last candidate is often the best, so that its number has to fit."""
    rng = np.random.default_rng(0)
    flat, nested = (repeats, count), (repeats, k, count)
    cv, inner, outer, true = (rng.integers(8, 17, s) / 4 for s in (flat, nested, nested, flat))
    cv[::2, -1] = inner[:, ::2, -1] = 1
    return call(cv, inner, outer, true)


@wide(
    tables(ties=True),
    numbers=["cv_errors", "inner_errors", "outer_errors", "true_errors"],
    large=[large(140, 2, 2), large(1, 140, 2), large(1, 2, 300)],
)
def test_wide(answer, table):
    answer.must_match(table)
