import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.corners import CornerTree
from exercises.toolkit.trees import Stump
from grader.authoring.properties import call, pinned, wide, worth
from solutions.permutation_importance.permutation_importance import permutation_importance
from solutions.pins import column, floats, ints
from solutions.strategies import integers, labels, permutations

UNEQUAL_ONLY = "안 본 행의 수가 나무마다 다를 때만 틀립니다."
LEAVES = st.sampled_from([(0.0, 1.0), (0.75, 0.25), (0.4, 0.6), (1.0, 0.25)])


@st.composite
def forests(draw, equal):
    """No importance is negative."""
    n, p = draw(st.integers(4, 6)), draw(st.sampled_from([2, 3, 1]))
    trees, samples, drawn = [], [], draw(st.integers(1, n - 1))
    for _ in range(draw(st.integers(1 if equal else 2, 3))):
        (first, second), leaves = draw(integers(2, 0, p - 1)).tolist(), draw(LEAVES)
        is_stump = first == second
        trees.append(Stump(first, 0.0, *leaves) if is_stump else CornerTree(first, second, *leaves))
        drawn = drawn if equal else drawn % (n - 1) + 1
        samples.append(np.resize(draw(permutations(n))[:drawn], n))
    X = floats(1, -1, 2, -2)[(draw(integers((n, p), 0, 3)) + np.arange(n)[:, None]) % 4]
    # Rotated, because the simplest draw would shuffle nothing.
    perms = ints(*(np.roll(draw(permutations(n)), j + 1) for j in range(p)))
    y, samples = draw(labels(n)), ints(*samples)
    drops = permutation_importance(trees, samples, X, y, perms)
    assume(drops.min() >= 0 or drops.max() <= 0)
    # Flipping the labels flips every sign.
    return call(trees, samples, X, y if drops.min() >= 0 else 1 - y, perms)


FIRST, SECOND = Stump(0, 0.0, 0.0, 1.0), Stump(1, 0.0, 0.0, 1.0)
TWO_ROWS = column(-1, 1), ints(0, 1), ints([1, 0])
THREE_ROWS = column(-1, 1, 1), ints(0, 1, 1), ints([1, 2, 0])
TWO_COLUMNS = floats([-1, 1], [1, -1], [1, 1]), ints(0, 1, 1), ints([1, 2, 0], [0, 2, 1])
MIXED_SIGNS = floats([-1, 1], [1, -1], [1, 1]), ints(0, 1, 1), ints([1, 2, 0], [1, 0, 2])


@worth(10, "보통 입력에서 섞었을 때 떨어진 점수")
@given(forests(equal=True))
@pinned(
    call([FIRST], ints([0, 0]), *TWO_ROWS),
    call([Stump(0, 0.0, 0.25, 0.75)], ints([0, 0]), *TWO_ROWS),
    call([FIRST], ints([0, 1, 0]), *THREE_ROWS),
    call([FIRST], ints([0, 0, 0]), *TWO_COLUMNS),
    call([SECOND], ints([0, 1, 1]), *TWO_COLUMNS),
    call([FIRST, CornerTree(0, 1, 1.0, 0.0)], ints([0, 0, 0], [1, 1, 1]), *TWO_COLUMNS),
)
def test_equal_bags(answer, forest):
    answer.must_match(forest)


@worth(4, "안 본 행의 수가 다른 나무", alone=UNEQUAL_ONLY)
@given(forests(equal=False))
@pinned(call([FIRST, FIRST], ints([0, 0, 0], [0, 1, 1]), *THREE_ROWS))
def test_unequal_bags(answer, forest):
    answer.must_match(forest)


@worth(2, "예측이 정확히 0.5일 때", alone="예측이 0.5이거나 0.5에 아주 가까울 때만 틀립니다.")
@given(forests(equal=True))
@pinned(call([Stump(0, 0.0, 0.5, 0.5078125)], ints([0, 0]), *TWO_ROWS))
def test_exactly_half(answer, forest):
    answer.must_match(forest)


@worth(2, "안 본 행이 없는 나무", alone="안 본 행이 없는 나무가 있을 때만 틀립니다.")
@given(forests(equal=True))
@pinned(call([FIRST, FIRST], ints([1, 0], [0, 0]), *TWO_ROWS))
def test_empty_bag(answer, forest):
    answer.must_match(forest)


@worth(2, "음수인 중요도", alone="섞었을 때 점수가 오르는 변수가 있을 때만 틀립니다.")
@given(forests(equal=True))
@pinned(
    call([Stump(0, 0.0, 0.75, 0.25)], ints([0, 0]), *TWO_ROWS),
    call([FIRST, SECOND], ints([0, 0, 0], [2, 2, 2]), *MIXED_SIGNS),
)
def test_negative(answer, forest):
    answer.must_match(forest)


def large(count, n, p):
    """The trees draw few rows and are mostly right, so a count of hits passes 255."""
    rng = np.random.default_rng(0)
    X = rng.choice([1.0, 2.0], (n, p)) * (-1) ** np.arange(n)[:, None]
    trees = [Stump(b % p, 0.0, 0.25, 0.75) for b in range(count)]
    samples = [np.resize(rng.choice(n, n // 4 + 1), n) for _ in range(count)]
    perms = ints(*(np.roll(rng.permutation(n), 1) for _ in range(p)))
    return call(trees, ints(*samples), X, (X[:, 0] > 0).astype(int), perms)


# X is drawn whole and the trees read only its signs, so of all its kinds only integers differ.
@wide(forests(equal=False), shares=["X"], labels=["y"], large=[large(150, 4, 1), large(2, 200, 2)])
def test_wide(answer, forest):
    answer.must_match(forest)
