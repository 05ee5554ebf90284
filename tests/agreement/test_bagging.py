"""The references that bag and score a forest, against scikit-learn."""

from itertools import product

import numpy as np
import pytest
from pytest import approx
from sklearn.ensemble import BaggingRegressor, RandomForestClassifier, RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error, zero_one_loss
from sklearn.tree import DecisionTreeRegressor

from solutions.accuracy_by_trees.accuracy_by_trees import accuracy_by_trees
from solutions.bagged_predict.bagged_predict import bagged_predict
from solutions.bagging_shift.bagging_shift import bagging_shift
from solutions.boundary_errors.boundary_errors import boundary_errors
from solutions.forest_bounds.forest_bounds import forest_bounds
from solutions.forest_gain.forest_gain import forest_gain
from solutions.forest_vs_linear.forest_vs_linear import forest_vs_linear
from solutions.forest_weights.forest_weights import forest_weights

RNG = np.random.default_rng(0)
X, X_NEW = RNG.uniform(-1, 1, (60, 2)), RNG.uniform(-1.5, 1.5, (80, 2))
Y, Y_NEW = (rows.sum(axis=1) + RNG.normal(1, 0.3, len(rows)) for rows in (X, X_NEW))
LABELS, NEW_LABELS = X.sum(axis=1) > 0, X_NEW.sum(axis=1) > 0


def fit_line(X, y):
    return LinearRegression().fit(X, y).predict


def classifier(count, depth):
    return RandomForestClassifier(count, max_depth=depth, random_state=0).fit(X, LABELS)


def tree_scores(forest):
    return np.array([tree.predict_proba(X_NEW)[:, 1] for tree in forest.estimators_])


def as_dict(tree, node=0):
    if tree.children_left[node] < 0:
        return {"value": tree.value[node].item()}
    return {
        "column": tree.feature[node],
        "threshold": tree.threshold[node],
        "left": as_dict(tree, tree.children_left[node]),
        "right": as_dict(tree, tree.children_right[node]),
    }


@pytest.fixture(scope="module")
def regressor():
    return RandomForestRegressor(8, max_depth=3, random_state=0).fit(X, Y)


@pytest.mark.parametrize("share", [1.0, 0.5])
def test_bagged_predict(share):
    bag = BaggingRegressor(LinearRegression(), 6, max_samples=share, random_state=0).fit(X, Y)
    samples = np.array(bag.estimators_samples_)
    assert bagged_predict(fit_line, X, Y, samples, X_NEW) == approx(bag.predict(X_NEW))


def test_accuracy_by_trees_is_that_of_each_smaller_forest():
    # With one seed, a smaller forest is the first trees of a larger one.
    due = [classifier(count, 2).score(X_NEW, NEW_LABELS) for count in range(1, 7)]
    assert len(set(due)) > 1
    assert accuracy_by_trees(tree_scores(classifier(6, 2)), NEW_LABELS) == approx(due)


def test_forest_gain():
    forests = [classifier(6, depth) for depth in (1, 4)]
    single = [np.mean([t.score(X_NEW, NEW_LABELS) for t in f.estimators_]) for f in forests]
    together = [forest.score(X_NEW, NEW_LABELS) for forest in forests]
    gains = forest_gain(np.array([tree_scores(forest) for forest in forests]), NEW_LABELS)
    assert np.array(gains) == approx(np.array([single, together, np.subtract(together, single)]))


def test_the_boundarys_error_rate():
    forest = classifier(6, 2)
    rate, _ = boundary_errors(forest.predict_proba(X_NEW)[:, 1], X_NEW, np.ones(2), 0.0)
    assert 0 < rate == approx(zero_one_loss(NEW_LABELS, forest.predict(X_NEW)))


def test_forest_bounds(regressor):
    trees = regressor.estimators_
    predictions, low, high = forest_bounds([as_dict(tree.tree_) for tree in trees], X_NEW)
    assert predictions == approx(regressor.predict(X_NEW))
    # The training rows reach every leaf.
    reached = np.array([tree.predict(X) for tree in trees])
    assert [low, high] == approx([reached.min(axis=1).mean(), reached.max(axis=1).mean()])


def test_forest_weights_give_the_forests_prediction(regressor):
    samples = np.array(regressor.estimators_samples_)
    weights = forest_weights(regressor.apply(X).T, samples, regressor.apply(X_NEW).T)
    assert weights @ Y == approx(regressor.predict(X_NEW))


def test_bagging_shift_against_every_sample():
    def fit(X, y):
        return DecisionTreeRegressor(max_depth=1).fit(X, y).predict

    x, y, new = X[:3, :1], Y[:3], X_NEW[:, :1]
    bagged = np.mean([fit(x[[*s]], y[[*s]])(new) for s in product(range(3), repeat=3)], axis=0)
    assert bagging_shift(fit, x, y, new) == approx(bagged - fit(x, y)(new))


def test_forest_vs_linear(regressor):
    inside = (X_NEW.clip(X.min(axis=0), X.max(axis=0)) == X_NEW).all(axis=1)
    due = [
        [mean_squared_error(Y_NEW[side], predict(X_NEW[side])) for side in (inside, ~inside)]
        for predict in (regressor.predict, fit_line(X, Y))
    ]
    errors = forest_vs_linear(lambda X, y: regressor.predict, X, Y, X_NEW, Y_NEW)
    assert errors == approx(np.array(due))
