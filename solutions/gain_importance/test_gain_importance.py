import numpy as np
from hypothesis import assume, given
from hypothesis import strategies as st

from exercises.toolkit.splitters import deviation_impurity, range_impurity
from grader.authoring.properties import call, pinned, wide, worth
from solutions.pins import floats, ints
from solutions.tree_pins import node


def grown(X, y, depth, rng, margin=0.25):
    """Random splits that leave a row on either side, `margin` above the highest on the left."""
    j = int(rng.integers(X.shape[1]))
    cuts = sorted(set(X[:, j].tolist()))[:-1]
    if not depth or not cuts:
        return {"value": round(float(y.mean()), 2)}
    left = X[:, j] <= (t := cuts[rng.integers(len(cuts))] + margin)
    return node(j, t, *(grown(X[side], y[side], depth - 1, rng, margin) for side in (left, ~left)))


def used(tree):
    return set() if "value" in tree else {tree["column"], *used(tree["left"]), *used(tree["right"])}


def gains_at_once(impurity, tree, X, y):
    left = X[:, tree["column"]] <= tree["threshold"]
    remaining = sum(side.sum() * impurity(y[side]) for side in (left, ~left))
    return len(y) * impurity(y) - remaining > 0.01


@st.composite
def forests(draw, counts, bootstrap=False, on_thresholds=False, unused=False):
    """Only a third of the draws take the edge that is asked for, so properties share the rest."""
    n, columns, count = draw(st.integers(5, 8)), draw(st.integers(2, 3)), draw(counts)
    impurity = draw(st.sampled_from([range_impurity, deviation_impurity]))
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    if rng.integers(3):
        on_thresholds = unused = False
    margin, columns = 0 if on_thresholds else 0.25, columns + unused
    for _ in range(100):
        X = rng.integers(-4, 5, (n, columns)) / 2
        y = rng.integers(0, 2, n) * 1.0 if rng.integers(2) else rng.integers(-8, 9, n) / 4
        samples = rng.integers(0, n, (count, n)) if bootstrap else np.tile(range(n), (count, 1))
        trees = [grown(X[rows], y[rows], rng.integers(2, 4), rng, margin) for rows in samples]
        by_tree = list(map(used, trees))
        if fits := (
            all(by_tree)
            and (len(set.union(*by_tree)) < columns) == unused
            # The first split gains something, so the total is well away from rounding noise.
            and gains_at_once(impurity, trees[0], X[samples[0]], y[samples[0]])
        ):
            break
    assume(fits)
    return call(impurity, trees, samples, X, y)


def corners(trees, *samples, y=(0, 0, 0, 4), impurity=range_impurity):
    X = floats([0, 0], [0, 1], [1, 0], [1, 1])
    return call(impurity, trees, ints(*samples or [range(4)] * len(trees)), X, floats(*y))


FIRST, SECOND = node(0, 0.5, 0, 2), node(1, 0.5, 0, 2)
BOTH = node(0, 0.5, 0, node(1, 0.5, 0, 4))
FULL = node(0, 0.5, node(1, 0.5, 0, 1), node(1, 0.5, 2, 6))


@worth(5, "나무 한 그루")
@given(forests(st.just(1)))
@pinned(
    corners([BOTH]),
    corners([FULL], y=(0, 1, 2, 6)),
    corners([BOTH], y=(0, 1, 2, 6), impurity=deviation_impurity),
)
def test_one_tree(answer, forest):
    answer.must_match(forest)


@worth(4, "여러 그루")
@given(forests(st.integers(2, 3)))
@pinned(corners([BOTH, SECOND]))
def test_many_trees(answer, forest):
    answer.must_match(forest)


@worth(5, "붓스트랩 표본", alone="나무가 모든 행을 한 번씩 뽑았을 때만 맞습니다.")
@given(forests(st.integers(1, 2), bootstrap=True))
@pinned(
    corners([BOTH], [0, 2, 2, 3]),
    corners([BOTH], [3, 2, 2, 0]),
    call(
        range_impurity,
        [node(1, 0.5, 0, node(2, 0.5, 1, node(0, 0.5, 3, 7)))],
        ints([0, 1, 2, 3, 3]),
        floats([0, 0, 0], [0, 1, 0], [0, 1, 1], [1, 1, 1], [0, 0, 1]),
        floats(0, 1, 3, 7, 2),
    ),
    corners([FIRST, SECOND], [0, 3, 3, 0], [0, 1, 2, 3]),
)
def test_bootstrap(answer, forest):
    answer.must_match(forest)


@worth(2, "문턱에 놓인 행까지", alone="행의 값이 문턱과 똑같을 때만 틀립니다.")
@given(forests(st.just(1), on_thresholds=True))
@pinned(corners([node(0, 0, 0, node(1, 0, 0, 4))]))
def test_on_threshold(answer, forest):
    answer.must_match(forest)


@worth(2, "쓰이지 않은 열까지", alone="한 번도 쓰이지 않은 열이 있을 때만 틀립니다.")
@given(forests(st.just(1), unused=True))
@pinned(corners([FIRST]), corners([SECOND]))
def test_unused_column(answer, forest):
    answer.must_match(forest)


@worth(2, "잎 하나뿐인 나무까지", alone="잎 하나뿐인 나무가 있을 때만 틀립니다.")
@given(forests(st.integers(2, 3)))
@pinned(corners([{"value": 1.0}, BOTH]), corners([BOTH, {"value": 1.0}]))
def test_single_leaf(answer, forest):
    answer.must_match(forest)


def large(count, n, depth):
    rng = np.random.default_rng(0)
    X, y = rng.integers(-20, 21, (n, 3)) / 2, rng.integers(-8, 9, n) / 4
    samples = rng.integers(0, n, (count, n))
    trees = [grown(X[rows], y[rows], depth, rng) for rows in samples]
    return call(deviation_impurity, trees, samples, X, y)


@wide(
    forests(st.integers(1, 2), bootstrap=True),
    numbers=["trees", "X", "y"],
    large=[large(2, 300, 3), large(260, 5, 1)],
)
def test_wide(answer, forest):
    answer.must_match(forest)
