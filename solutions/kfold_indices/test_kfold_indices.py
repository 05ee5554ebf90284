from hypothesis import given
from hypothesis import strategies as st

from exercises.rules.folds import even_partition, partition, uniform, varies
from grader.authoring.properties import Rng, call, pinned, required, worth
from solutions.strategies import rngs


@st.composite
def splits(draw):
    n = draw(st.integers(2, 40))
    return call(n, draw(st.integers(2, min(n, 12))), draw(rngs))


SMALL = [call(n, k, Rng(0)) for n, k in [(2, 2), (3, 2), (4, 2), (4, 3), (5, 3), (6, 4), (13, 13)]]
# Four rows in three folds is where a shuffle that swaps with any position shows soonest.
DRAWS = [(4, 3, 4500), (6, 2, 300), (6, 3, 300), (21, 4, 150)]


@required("난수는 rng에서만")
@given(splits())
@pinned(call(6, 2, Rng(0)), call(20, 2, Rng(0)).repeated(10))
def test_draws_from_rng(answer, split):
    n, k, _ = split.args
    if split.repeats > 1:
        answer.must_satisfy(varies, split, n=n, k=k)
    else:
        answer.must_repeat(split)


@worth(3, "모든 줄이 한 번씩")
@given(splits())
@pinned(*SMALL)
def test_partition(answer, split):
    n, k, _ = split.args
    answer.must_satisfy(partition, split, n=n, k=k)


@worth(3, "고른 크기")
@given(splits())
@pinned(*SMALL)
def test_sizes(answer, split):
    n, k, _ = split.args
    answer.must_satisfy(even_partition, split, n=n, k=k)


@worth(4, "치우침 없이 섞기")
@given(st.sampled_from(DRAWS))
def test_uniform(answer, draws):
    n, k, times = draws
    answer.must_satisfy(uniform, call(n, k, Rng(0)).repeated(times), n=n, k=k)
