import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.resampling import (
    groups_drawn_fairly,
    leaves_out_the_rest,
    sample_varies,
    whole_groups,
)
from grader.authoring.properties import Rng, call, pinned, required, wide, worth
from solutions.pins import ints
from solutions.splitter_strategies import FEW_EXAMPLES
from solutions.strategies import permutations, rngs

# With this many groups, an empty oob comes less than once in 100,000 samples.
ENOUGH = st.integers(14, 16)
TIDY_ONLY = (
    "개체 번호가 0, 1, 2, … 순서로 놓여 있을 때만 맞습니다.\n"
    "번호는 아무 정수이고, 한 개체의 행이 서로 떨어져 있을 수 있습니다."
)
MANY_ONLY = (
    "개체가 몇 개 안 될 때만 틀립니다.\n"
    "개체는 하나뿐일 수도 있고, 모든 개체가 뽑혀 oob가 빌 수도 있습니다."
)


def sized(sizes):
    return np.repeat(range(len(sizes)), sizes)


def scattered(groups):
    """Half of the ids lie outside 0..G-1, and the first group's rows lie apart."""
    return np.roll(2 * groups - 5, -1)


@st.composite
def grouped_rows(draw, counts, tidy=True):
    groups = sized([draw(st.integers(1, 3)) for _ in range(draw(counts))])
    return call(groups if tidy else scattered(groups)[draw(permutations(len(groups)))], draw(rngs))


UNEQUAL = sized([4, 1, 1, 2] * 4)
# So many that a sample with every group in it cannot be luck.
MANY = call(np.arange(30), Rng(0))
ORDINARY = (*(call(sized([2, 1] * 7), Rng(seed)) for seed in range(2)), MANY)
SMALL = [call(ints(*groups), Rng(s)) for groups in [(0, 0, 1), (0, 0, 0, 1, 2)] for s in range(3)]
SMALL += [call(ints(0, 0), Rng(0)), call(ints(0, 1, 2, 2, 2), Rng(5))]


def repeated(groups, times):
    return call(groups, Rng(0)).repeated(times)


def expect_fair(answer, rows):
    count = len(set(groups := rows.args[0]))
    # Worked out here, since the rule ships and this is the answer to oob_probability.
    left_out = (1 - 1 / count) ** count
    answer.must_satisfy(groups_drawn_fairly, rows, groups=groups, left_out=left_out)


def expect_all(answer, rows):
    if rows.repeats > 1:
        expect_fair(answer, rows)
    else:
        answer.must_satisfy(whole_groups, rows, groups=rows.args[0])
        answer.must_satisfy(leaves_out_the_rest, rows, groups=rows.args[0])


@required("난수는 rng에서만", examples=30)
@given(grouped_rows(ENOUGH))
@pinned(call(np.arange(14), Rng(0)), MANY.repeated(10))
def test_draws_from_rng(answer, rows):
    if rows.repeats > 1:
        answer.must_satisfy(sample_varies, rows, groups=rows.args[0])
    else:
        answer.must_repeat(rows)


@worth(6, "개체를 통째로 G번 뽑기")
@given(grouped_rows(ENOUGH))
@pinned(*ORDINARY)
def test_sample(answer, rows):
    answer.must_satisfy(whole_groups, rows, groups=rows.args[0])


@worth(4, "누출이 없는 안 본 행")
@given(grouped_rows(ENOUGH))
@pinned(*ORDINARY)
def test_oob(answer, rows):
    answer.must_satisfy(leaves_out_the_rest, rows, groups=rows.args[0])


@worth(4, "개체가 많을 때 치우침 없이 뽑기")
@given(st.just(repeated(UNEQUAL, 150)))
def test_fair(answer, rows):
    expect_fair(answer, rows)


@worth(3, "개체가 적을 때와 빈 oob", alone=MANY_ONLY, examples=FEW_EXAMPLES)
@given(grouped_rows(st.integers(1, 6)))
@pinned(*SMALL, repeated(sized([1, 3, 1]), 600), repeated(sized([1, 1, 1, 4]), 450))
def test_few_groups(answer, rows):
    expect_all(answer, rows)


@worth(3, "아무 번호, 아무 순서", alone=TIDY_ONLY, examples=FEW_EXAMPLES)
@given(grouped_rows(ENOUGH, tidy=False))
@pinned(call(scattered(sized([2, 1] * 7)), Rng(0)), repeated(scattered(UNEQUAL), 100))
def test_any_ids(answer, rows):
    expect_all(answer, rows)


@wide(
    grouped_rows(ENOUGH),
    large=[call(scattered(sized(sizes)), Rng(0)) for sizes in ([1] * 300, [150, 2, 130])],
    sweep=[call(scattered(sized([3] * count)), Rng(count)) for count in range(1, 21)],
)
def test_wide(answer, rows):
    expect_all(answer, rows)
