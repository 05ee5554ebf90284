"""The references that split, grow and read trees agree with scikit-learn."""

import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import validation_curve
from sklearn.tree import DecisionTreeClassifier, ExtraTreeRegressor

from solutions.accuracy_by_depth.accuracy_by_depth import accuracy_by_depth
from solutions.best_split.best_split import best_split
from solutions.extra_split.extra_split import extra_split
from solutions.gain_importance.gain_importance import gain_importance
from solutions.gini.gini import gini
from solutions.grow_tree.grow_tree import grow_tree
from solutions.majority_vote.majority_vote import majority_vote
from solutions.predict_tree.predict_tree import predict_tree


@pytest.fixture(params=range(4))
def data(request):
    """Whole numbers, which scikit-learn's float32 holds exactly."""
    rng = np.random.default_rng(request.param)
    X = rng.integers(-20, 20, (120, 3)).astype(float)
    return X, (X[:, 0] + X[:, 1] + rng.normal(0, 10, 120) > 0).astype(int)


def as_dict(tree, node=0):
    if tree.children_left[node] < 0:
        return {"value": tree.value[node, 0, 1]}
    left, right = (as_dict(tree, side[node]) for side in (tree.children_left, tree.children_right))
    cut = {"column": tree.feature[node], "threshold": tree.threshold[node]}
    return {**cut, "left": left, "right": right}


def classifier(depth=None, min_leaf=1):
    return DecisionTreeClassifier(max_depth=depth, min_samples_leaf=min_leaf, random_state=0)


@pytest.mark.parametrize("min_leaf", [1, 55])
def test_gini_and_best_split(data, min_leaf):
    X, y = data
    tree = classifier(1, min_leaf).fit(X, y).tree_
    j, t = best_split(X, y, min_leaf)
    mixing = sum(side.sum() * gini(y[side]) for side in (X[:, j] <= t, X[:, j] > t))
    assert gini(y) == pytest.approx(tree.impurity[0])
    assert mixing == pytest.approx(tree.impurity[1:] @ tree.n_node_samples[1:])


def test_grow_tree(data):
    X, y = data
    expected = classifier(2, 10).fit(X, y).predict_proba(X)[:, 1]
    assert predict_tree(grow_tree(best_split, X, y, 2, 10), X) == pytest.approx(expected)


def test_predict_tree(data):
    X, y = data
    model, on_thresholds = classifier(5).fit(X, y), X + 0.5
    expected = model.predict_proba(on_thresholds)[:, 1]
    assert predict_tree(as_dict(model.tree_), on_thresholds) == pytest.approx(expected)


def test_accuracy_by_depth(data):
    X, y = data

    def fit(X, y, depth):
        model = classifier(depth).fit(X, y)
        return lambda rows: model.predict_proba(rows)[:, 1]

    depths, split = [4, 1, 8], [(np.arange(80), np.arange(80, 120))]
    expected = validation_curve(
        classifier(), X, y, param_name="max_depth", param_range=depths, cv=split
    )
    train, val, _ = accuracy_by_depth(fit, X[:80], y[:80], X[80:], y[80:], depths)
    assert np.array([train, val]) == pytest.approx(np.array(expected)[:, :, 0])


def test_majority_vote_is_the_forest_of_pure_leaves(data):
    X, y = data
    forest = RandomForestClassifier(4, random_state=0).fit(X + np.arange(120)[:, None] / 128, y)
    preds = np.array([tree.predict_proba(X)[:, 1] for tree in forest.estimators_])
    assert majority_vote(preds).tolist() == forest.predict(X).tolist()


def test_gain_importance(data):
    X, y = data
    forest = RandomForestClassifier(3, max_depth=4, random_state=0).fit(X, y)
    trees = [estimator.tree_ for estimator in forest.estimators_]
    gains = sum(tree.compute_feature_importances(normalize=False) for tree in trees)
    found = gain_importance(
        gini, [*map(as_dict, trees)], np.array(forest.estimators_samples_), X, y
    )
    assert found == pytest.approx(gains / gains.sum())


def test_extra_split_at_the_position_that_scikit_learn_drew(data):
    X, y = data
    tree = ExtraTreeRegressor(max_depth=1, random_state=0).fit(X, y).tree_
    j, t = tree.feature[0], tree.threshold[0]
    position = (t - X[:, j].min()) / np.ptp(X[:, j])
    gain = tree.impurity[0] - tree.impurity[1:] @ tree.n_node_samples[1:] / len(y)
    assert extra_split(np.var, X, y, [j], [position]) == pytest.approx((j, t, gain))
