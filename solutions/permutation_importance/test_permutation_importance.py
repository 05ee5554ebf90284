import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exercises.toolkit.corners import CornerTree
from exercises.toolkit.trees import Stump
from grader.authoring.properties import call, pinned, worth
from solutions.pins import column, floats, ints
from solutions.strategies import integers, labels, permutations

UNEQUAL_ONLY = "안 본 행의 수가 나무마다 같을 때만 맞습니다.\n모든 쌍을 한데 모아 비율을 구하세요."
EDGES_ONLY = "예측이 정확히 0.5이거나, 안 본 행이 없는 나무가 있을 때만 틀립니다."
LEAVES = st.sampled_from([(0.0, 1.0), (0.75, 0.25), (0.4, 0.6), (1.0, 0.25)])


@st.composite
def forests(draw, equal):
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
    return call(trees, ints(*samples), X, draw(labels(n)), perms)


FIRST, SECOND = Stump(0, 0.0, 0.0, 1.0), Stump(1, 0.0, 0.0, 1.0)
TWO_ROWS = column(-1, 1), ints(0, 1), ints([1, 0])
THREE_ROWS = column(-1, 1, 1), ints(0, 1, 1), ints([1, 2, 0])
TWO_COLUMNS = floats([-1, 1], [1, -1], [1, 1]), ints(0, 1, 1), ints([1, 2, 0], [0, 2, 1])


@worth(5, "섞었을 때 떨어진 점수")
@given(forests(equal=True))
@pinned(
    call([FIRST], ints([0, 0]), *TWO_ROWS),
    call([Stump(0, 0.0, 0.75, 0.25)], ints([0, 0]), *TWO_ROWS),
    call([FIRST], ints([0, 1, 0]), *THREE_ROWS),
    call([FIRST], ints([0, 0, 0]), *TWO_COLUMNS),
    call([SECOND], ints([0, 1, 1]), *TWO_COLUMNS),
    call([FIRST, CornerTree(0, 1, 1.0, 0.0)], ints([0, 0, 0], [1, 1, 1]), *TWO_COLUMNS),
)
def test_equal_bags(answer, forest):
    answer.must_match(forest)


@worth(3, "안 본 행의 수가 다른 나무", alone=UNEQUAL_ONLY)
@given(forests(equal=False))
@pinned(call([FIRST, FIRST], ints([0, 0, 0], [0, 1, 1]), *THREE_ROWS))
def test_unequal_bags(answer, forest):
    answer.must_match(forest)


@worth(2, "예측이 0.5일 때와 안 본 행이 없는 나무", alone=EDGES_ONLY)
@given(forests(equal=True))
@pinned(
    call([Stump(0, 0.0, 0.5, 0.5078125)], ints([0, 0]), *TWO_ROWS),
    call([FIRST, FIRST], ints([1, 0], [0, 0]), *TWO_ROWS),
)
def test_edges(answer, forest):
    answer.must_match(forest)
