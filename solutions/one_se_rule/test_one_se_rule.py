import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.one_se_rule.one_se_rule import one_se_rule
from solutions.pins import floats
from solutions.strategies import is_clear, lambdas, quarters

EDGES_ONLY = (
    "평균이 같은 후보가 있거나, 평균이 문턱과 똑같거나, "
    "lams가 오름차순 리스트가 아닐 때만 틀립니다."
)


def is_off_the_edges(lams, errors):
    means = np.sort(errors.mean(axis=1))
    return is_clear(means[1:] - means[0]) and is_clear(means - one_se_rule(lams, errors)[1])


@st.composite
def tables(draw):
    count, k = draw(st.integers(1, 5)), draw(st.integers(2, 6))
    lams, errors = sorted(map(float, draw(lambdas(count)))), draw(quarters((count, k), 0, 4))
    assume(is_off_the_edges(lams, errors))
    return call(lams, errors)


def shuffled(table):
    """Other lengths give other orders, and an odd number of folds an array."""
    lams, errors = table.args
    lams = np.random.default_rng(errors.size).permutation(lams)
    return call(lams if errors.shape[1] % 2 else lams.tolist(), errors)


ORDINARY = (
    call([0.1, 1.0], floats([1, 3, 1, 3], [3, 3, 3, 3])),
    call([1.0], floats([0, 4])),
    call([0.5, 2.0, 4.0], floats([2.5, 2.5], [1, 3], [2, 2.5])),
    call([0.5, 1.0, 2.0], floats([0, 5], [1, 3], [4, 4])),
    call([0.5, 1.0, 2.0], floats([1, 3], [4, 4], [2, 2.5])),
    # A candidate just inside the threshold and one just outside: any other margin picks wrongly.
    call([0.5, 1.0, 2.0], floats([0, 4, 0, 4], [2, 3, 3, 3], [3, 3, 3, 3.5])),
)
# Exact in floating point: a mean on the threshold, no spread at all, and a tie for the best.
EDGES = (
    call([0.1, 1.0], floats([1, 3, 1, 3], [2.5, 2.5, 2.5, 2.5])),
    call([0.1, 1.0], floats([1, 1], [2, 2])),
    call([1.0, 0.1, 2.0], floats([1, 3], [2, 2], [2, 3])),
    call([0.1, 1.0, 2.0], floats([1, 3], [2, 2], [2, 3])),
    call([0.1, 1.0, 2.0], floats([2, 2], [1, 3], [2, 3])),
    call([1.0], floats([0, 0, 0])),
)
UNSORTED = (
    call([2.0, 4.0, 0.5], floats([1, 3], [2, 2.5], [2.5, 2.5])),
    call([1.0, 2.0, 0.5], floats([1, 3], [4, 4], [0, 5])),
    call(floats(2, 1), floats([1, 3], [2, 2.5])),
)


@worth(2, "문턱")
@given(tables())
@pinned(*ORDINARY)
def test_threshold(answer, table):
    answer.must_match(table, part=1)


@worth(2, "고른 λ")
@given(tables())
@pinned(*ORDINARY)
def test_pick(answer, table):
    answer.must_match(table, part=0)


@worth(1, "동점과 경계", alone=EDGES_ONLY)
@given(tables())
@pinned(*EDGES, *UNSORTED)
def test_ties(answer, table):
    answer.must_match(table)
    if len(table.args[0]) > 3:
        answer.must_match(shuffled(table))


def many(count, k):
    errors = np.random.default_rng(0).integers(40, 160, (count, k)) / 16
    errors[-2] /= 4
    lams = np.arange(1.0, count + 1)
    assert is_off_the_edges(lams, errors)
    return call(lams, errors)


@wide(tables().map(shuffled), numbers=["lams", "fold_errors"], large=[many(3, 300), many(300, 3)])
def test_wide(answer, table):
    answer.must_match(table)
