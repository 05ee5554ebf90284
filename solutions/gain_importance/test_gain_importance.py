import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.splitters import deviation_impurity, range_impurity
from grader.authoring.properties import call, pinned, worth
from solutions.pins import floats, ints
from solutions.tree_pins import node


def grown(X, y, depth, rng):
    """Random splits that leave a row on either side."""
    j = int(rng.integers(X.shape[1]))
    cuts = sorted(set(X[:, j].tolist()))[:-1]
    if not depth or not cuts:
        return {"value": round(float(y.mean()), 2)}
    left = X[:, j] <= (t := cuts[rng.integers(len(cuts))])
    return node(j, t, *(grown(X[side], y[side], depth - 1, rng) for side in (left, ~left)))


@st.composite
def forests(draw, counts, bootstrap):
    n, columns, count = draw(st.integers(5, 8)), draw(st.integers(2, 4)), draw(counts)
    impurity = draw(st.sampled_from([range_impurity, deviation_impurity]))
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    X = rng.integers(-4, 5, (n, columns)) / 2
    y = rng.integers(0, 2, n) if draw(st.booleans()) else rng.integers(-8, 9, n) / 4
    samples = rng.integers(0, n, (count, n)) if bootstrap else np.tile(np.arange(n), (count, 1))
    trees = [grown(X[rows], y[rows], draw(st.integers(2, 3)), rng) for rows in samples]
    # The first split gains something, so the total is well away from rounding noise.
    assume("column" in trees[0])
    labels, left = y[samples[0]], X[samples[0], trees[0]["column"]] <= trees[0]["threshold"]
    remaining = sum(side.sum() * impurity(labels[side]) for side in (left, ~left))
    assume(n * impurity(labels) - remaining > 0.01)
    return call(impurity, trees, samples, X, y)


def corners(trees, *samples, y=(0, 0, 0, 4), impurity=range_impurity):
    X = floats([0, 0], [0, 1], [1, 0], [1, 1])
    return call(impurity, trees, ints(*samples or [range(4)] * len(trees)), X, floats(*y))


FIRST, SECOND = node(0, 0, 0, 2), node(1, 0, 0, 2)
BOTH = node(0, 0, 0, node(1, 0, 0, 4))
FULL = node(0, 0, node(1, 0, 0, 1), node(1, 0, 2, 6))


@worth(2, "나무 한 그루")
@given(forests(st.just(1), bootstrap=False))
@pinned(
    corners([FIRST]),
    corners([BOTH]),
    corners([FULL], y=(0, 1, 2, 6)),
    corners([BOTH], y=(0, 1, 2, 6), impurity=deviation_impurity),
)
def test_one_tree(answer, forest):
    answer.must_match(forest)


@worth(1, "여러 그루")
@given(forests(st.integers(2, 3), bootstrap=False))
@pinned(corners([BOTH, SECOND]), corners([{"value": 1.0}, FIRST]))
def test_many_trees(answer, forest):
    answer.must_match(forest)


@worth(2, "붓스트랩 표본", alone="나무가 모든 행을 한 번씩 뽑았을 때만 맞습니다.")
@given(forests(st.integers(1, 2), bootstrap=True))
@pinned(corners([BOTH], [0, 2, 2, 3]), corners([FIRST, SECOND], [0, 3, 3, 0], [0, 1, 2, 3]))
def test_bootstrap(answer, forest):
    answer.must_match(forest)
