"""The fast trees against a slow, literal reading of the lectures' rules; the kit's against them."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from exercises.lectures.boxes import fit_boxes, unpacked
from exercises.lectures.linear import draw_linear, equal_folds, ridge_fold_errors
from exercises.lectures.quantiles import GRID_218
from exercises.lectures.steps import fit_steps
from exercises.lectures.xor import MIN_LEAF, lecture_cut
from exercises.toolkit.models import fit_ridge
from solutions.cv_error.cv_error import cv_error
from solutions.recordings.figures import as_boxes
from solutions.recordings.growing import Learner
from solutions.recordings.splitting import GRID_12

seeds = st.integers(0, 2**32)


def slow_split(learner, rng):
    impurity = np.var if learner.regression else lambda y: 2 * y.mean() * (1 - y.mean())
    grid = learner.grid

    def split(X, y):
        p, gains = X.shape[1], {None: 0.0}
        for j in rng.choice(p, learner.mtry, replace=False) if learner.mtry else range(p):
            levels = np.linspace(grid.low, grid.high, grid.count)
            distinct = np.unique(X[:, j])
            for t in distinct if len(distinct) <= grid.few else np.quantile(X[:, j], levels):
                sides = y[X[:, j] <= t], y[X[:, j] > t]
                if min(map(len, sides)) >= learner.min_leaf:
                    gains[j, t] = impurity(y) - sum(len(s) * impurity(s) for s in sides) / len(y)
        return max(gains, key=gains.get)

    return split


def walk(tree, x):
    while "value" not in tree:
        tree = tree["left" if x[tree["column"]] <= tree["threshold"] else "right"]
    return tree["value"]


@settings(max_examples=40)
@given(
    seeds,
    st.integers(1, 90),
    st.integers(1, 3),
    st.sampled_from([(None, False), (1, False), (3, False), (None, True)]),
    st.sampled_from([GRID_218, GRID_12]),
)
def test_the_fast_forest_is_the_slow_one(seed, n, min_leaf, kind, grid):
    (mtry, regression), data = kind, np.random.default_rng(seed)
    # Columns with no ties, some and many.
    X = np.column_stack([data.normal(size=n), data.integers(0, 30, n), data.integers(0, 2, n)])
    X, y = (X[:, :1], data.normal(size=n)) if regression else (X, 1.0 * (data.random(n) < 0.4))
    fast = Learner(5, min_leaf, mtry, regression, grid)
    ours, theirs = np.random.default_rng(seed), np.random.default_rng(seed)
    forest = fast.forest(X, y, 2, ours)
    slow = Learner(5, min_leaf, split=slow_split(fast, theirs)).forest(X, y, 2, theirs)
    assert ours.bit_generator.state == theirs.bit_generator.state
    for tree, due in zip(forest.trees, slow.trees):
        assert tree.column.tolist() == due.column.tolist()
        assert tree.threshold.tolist() == due.threshold.tolist()
        written = due.as_dict()
        np.testing.assert_allclose(tree(X), [walk(written, x) for x in X], atol=1e-12)
        assert [tree([x]).item() for x in X] == tree(X).tolist()
    for tree, sample in zip(forest.trees, forest.samples):
        leaves = tree.leaves(X[sample])
        means = [y[sample][leaves == leaf].mean() for leaf in leaves]
        np.testing.assert_allclose(tree(X[sample]), means, atol=1e-12)


def tied_data(seed, n):
    """Training rows with ties, and queries that include every value that can be a threshold."""
    rng = np.random.default_rng(seed)
    X = np.column_stack([rng.normal(size=n), rng.integers(0, 30, n), rng.integers(0, 2, n)])
    return X, 1.0 * (rng.random(n) < 0.4), np.vstack([X, rng.normal(0, 20, (50, 3))])


@settings(max_examples=40)
@given(seeds, st.integers(1, 200), st.integers(0, 12))
def test_boxes_predict_as_the_tree_does_whether_grown_or_recorded(seed, n, depth):
    X, y, queries = tied_data(seed, n)
    learner = Learner(depth, mtry=2)
    tree = learner.fit(X, y, np.random.default_rng(seed))
    grown = fit_boxes(slow_split(learner, np.random.default_rng(seed)), X, y, depth)
    _, recorded = unpacked(as_boxes([Learner(1).fit(X, y), tree], columns=3))
    due = tree(queries).tolist()
    for boxes in (grown, recorded):
        assert boxes(queries).tolist() == due
        assert [boxes([row]).item() for row in queries] == due
        assert boxes(queries[:0]).shape == (0,)


@settings(max_examples=40)
@given(seeds, st.integers(1, 200), st.integers(0, 12), st.integers(1, 3), st.integers(0, 2))
def test_steps_are_the_regression_tree_on_one_column(seed, n, depth, min_leaf, column):
    X, _, queries = tied_data(seed, n)
    X, queries = X[:, [column]], queries[:, [column]]
    y = np.random.default_rng(seed + 1).normal(size=n)
    tree = Learner(depth, min_leaf, regression=True).fit(X, y)
    np.testing.assert_allclose(fit_steps(X, y, depth, min_leaf)(queries), tree(queries), atol=1e-12)


@settings(max_examples=40)
@given(seeds, st.integers(1, 200))
def test_the_xor_cut_leaves_as_little_impurity_as_the_lectures(seed, n):
    X, y, _ = tied_data(seed, n)

    def impurity_after(cut):
        """Rounding decides between equally good cuts, so only what they leave is compared."""
        is_left = X[:, cut[0]] <= cut[1] if cut else np.full(n, True)
        sides = [side for side in (y[is_left], y[~is_left]) if len(side)]
        assert not cut or min(map(len, sides)) >= MIN_LEAF
        return sum(len(side) * side.var() for side in sides)

    due = slow_split(Learner(1, MIN_LEAF, grid=GRID_12), rng=None)(X, y)
    assert np.isclose(impurity_after(lecture_cut(X, y)), impurity_after(due))


@settings(max_examples=20)
@given(seeds, st.integers(2, 11))
def test_the_quick_ridge_errors_are_those_of_refitting(seed, k):
    X, y, _ = draw_linear(np.random.default_rng(seed), 11, 3)
    even = equal_folds(np.random.default_rng(seed), k, 3)
    assert np.array_equal(even, np.array_split(np.random.default_rng(seed).permutation(3 * k), k))
    folds = np.array_split(np.random.default_rng(seed).permutation(11), k)
    refitted = cv_error(lambda X, y: fit_ridge(X, y, 0.1), X, y, folds)
    assert np.isclose(ridge_fold_errors(X, y, 0.1, folds).mean(), refitted)
