import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.resampling import (
    groups_drawn_fairly,
    leaves_out_the_rest,
    sample_varies,
    whole_groups,
)
from grader.authoring.properties import Rng, call, pinned, required, worth
from solutions.pins import ints
from solutions.strategies import permutations, rngs


@st.composite
def grouped_rows(draw):
    ids = draw(st.lists(st.integers(-5, 20), min_size=1, max_size=6, unique=True))
    groups = np.repeat(ids, [draw(st.integers(1, 3)) for _ in ids])
    return call(groups[draw(permutations(len(groups)))], draw(rngs))


# So many that a sample with every group in it cannot be luck.
MANY = call(np.arange(30), Rng(0))
SMALL = [call(ints(*groups), Rng(s)) for groups in [(7, 3, 7), (0, 0, 1, 2, 0)] for s in range(3)]
SMALL.append(call(ints(6, 15, 3, 15, 15), Rng(5)))
DRAWS = [(ints(5, 2, 5, 5, 9), 600), (ints(7, 3, 7, 0, 7, 1, 7), 450), (np.arange(16) % 12, 150)]


@required("난수는 rng에서만")
@given(grouped_rows())
@pinned(call(np.arange(8), Rng(0)), MANY.repeated(10))
def test_draws_from_rng(answer, rows):
    if rows.repeats > 1:
        answer.must_satisfy(sample_varies, rows, groups=rows.args[0])
    else:
        answer.must_repeat(rows)


@worth(4, "개체를 통째로 G번 뽑기")
@given(grouped_rows())
@pinned(*SMALL, MANY)
def test_sample(answer, rows):
    answer.must_satisfy(whole_groups, rows, groups=rows.args[0])


@worth(3, "누출이 없는 안 본 행")
@given(grouped_rows())
@pinned(*SMALL, MANY)
def test_oob(answer, rows):
    answer.must_satisfy(leaves_out_the_rest, rows, groups=rows.args[0])


@worth(3, "치우침 없이 뽑기")
@given(st.sampled_from(DRAWS))
def test_fair(answer, draws):
    groups, times = draws
    count = len(set(groups))
    # Worked out here, since the rule ships and this is the answer to oob_probability.
    left_out = (1 - 1 / count) ** count
    repeated = call(groups, Rng(0)).repeated(times)
    answer.must_satisfy(groups_drawn_fairly, repeated, groups=groups, left_out=left_out)
