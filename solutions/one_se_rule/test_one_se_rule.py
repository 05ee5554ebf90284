import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from grader.authoring.properties import call, pinned, wide, worth
from solutions.one_se_rule.one_se_rule import one_se_rule
from solutions.pins import floats
from solutions.strategies import is_clear, lambdas, quarters


@st.composite
def tables(draw):
    count, k = draw(st.integers(1, 5)), draw(st.integers(2, 6))
    lams, errors = draw(lambdas(count)), draw(quarters((count, k), 0, 4))
    means = np.sort(errors.mean(axis=1))
    assume(is_clear(means[1:] - means[0]) and is_clear(means[1:] - one_se_rule(lams, errors)[1]))
    return call(lams, errors)


ORDINARY = (
    call([0.1, 1.0], floats([1, 3, 1, 3], [3, 3, 3, 3])),
    call([1.0], floats([0, 4])),
    call([2.0, 4.0, 0.5], floats([1, 3], [2, 2.5], [2.5, 2.5])),
    call([1.0, 2.0, 0.5], floats([1, 3], [4, 4], [0, 5])),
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


@worth(1, "동점과 경계", alone="평균이 같은 후보가 있거나 평균이 문턱과 똑같을 때만 틀립니다.")
@given(tables())
@pinned(*EDGES)
def test_ties(answer, table):
    answer.must_match(table)


def many_folds(count, k):
    errors = np.random.default_rng(0).integers(0, 17, (count, k)) / 4
    return call(np.arange(1.0, count + 1), errors)


@wide(tables(), numbers=["lams", "fold_errors"], large=[many_folds(3, 300), many_folds(150, 3)])
def test_wide(answer, table):
    answer.must_match(table)
