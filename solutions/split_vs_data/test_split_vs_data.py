import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.scoring import cv_of_mean
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats, index_lists
from solutions.split_vs_data.split_vs_data import split_vs_data
from solutions.strategies import folds, quarters


@st.composite
def experiments(draw):
    people, repeats = draw(st.integers(2, 4)), draw(st.integers(1, 4))
    sizes = draw(st.sampled_from([[3, 2], [3, 3]]))
    data, *new_data = draw(quarters((people + 1, sum(sizes))))
    splits = [[draw(folds(sizes)) for _ in range(repeats)] for _ in range(people)]
    # No spread at all is pinned instead: here it would be the square root of rounding noise.
    assume(np.min(split_vs_data(cv_of_mean, data, new_data, splits)) > 1e-3)
    return call(cv_of_mean, data, new_data, splits)


# On DATA, the CV value is 1 with split A and 4 with split B.
A, B, DATA = index_lists([0, 2], [1, 3]), index_lists([0, 1], [2, 3]), floats(0, 0, 2, 2)
SMALL = [
    call(cv_of_mean, DATA, [scale * DATA for scale in scales], splits)
    for scales, splits in [
        ([0, 2], [[A], [B]]),
        ([0, 2], [[A, B], [B, A]]),
        ([2, 1], [[A, A], [B, A]]),
        ([2, 0, 1], [[A], [B], [B]]),
        ([0, 2], [[A, B, A], [B, B, B]]),
    ]
]


@worth(1, "나누기만 바꿀 때")
@given(experiments())
@pinned(*SMALL)
def test_split_only(answer, experiment):
    answer.must_match(experiment, part=0)


@worth(1, "자료까지 바꿀 때")
@given(experiments())
@pinned(*SMALL)
def test_with_data(answer, experiment):
    answer.must_match(experiment, part=1)


def large(people, repeats):
    rng = np.random.default_rng(0)
    data, *new_data = rng.integers(-12, 13, (people + 1, 5)) / 4
    splits = [[np.split(rng.permutation(5), [3]) for _ in range(repeats)] for _ in range(people)]
    return call(cv_of_mean, data, new_data, splits)


# Few repeats: plain loops measure every earlier split again for each m.
@wide(experiments(), numbers=["data", "new_data"], large=[large(130, 1), large(2, 20)])
def test_wide(answer, experiment):
    answer.must_match(experiment)
