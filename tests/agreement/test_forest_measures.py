"""The references that measure a forest, against scikit-learn."""

import numpy as np
import pytest
from pytest import approx
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_selection import r_regression
from sklearn.metrics import accuracy_score, mean_squared_error, pairwise_distances, recall_score

from solutions.bias_variance.bias_variance import bias_variance
from solutions.mean_tree_correlation.mean_tree_correlation import mean_tree_correlation
from solutions.oob_accuracy.oob_accuracy import oob_accuracy
from solutions.proximity.proximity import proximity
from solutions.recall_at.recall_at import recall_at

RNG = np.random.default_rng(0)
X = RNG.normal(size=(80, 3))
Y = (X[:, 0] + RNG.normal(size=80) > 0).astype(int)


@pytest.fixture(scope="module")
def forest():
    # Enough trees that every row is left out: scikit-learn scores the others as class 0.
    return RandomForestClassifier(30, max_depth=3, oob_score=True, random_state=0).fit(X, Y)


@pytest.fixture(scope="module")
def preds(forest):
    return np.array([tree.predict_proba(X)[:, 1] for tree in forest.estimators_])


def test_oob_accuracy(forest, preds):
    assert forest.oob_score_ != accuracy_score(Y, forest.predict(X))
    assert oob_accuracy(preds, np.array(forest.estimators_samples_), Y) == approx(forest.oob_score_)


@pytest.mark.parametrize("threshold", [0.3, 0.5, 0.7])
def test_recall(preds, threshold):
    scores = preds.mean(axis=0)
    assert recall_at(scores, Y, threshold) == approx(recall_score(Y, scores > threshold))


def test_proximity_is_one_minus_the_hamming_distance(forest):
    leaves = forest.apply(X)
    assert proximity(leaves.T) == approx(1 - pairwise_distances(leaves, metric="hamming"))


def test_mean_tree_correlation(preds):
    pairs = [r_regression(preds[:tree].T, preds[tree]) for tree in range(1, len(preds))]
    assert mean_tree_correlation(preds) == approx(np.concatenate(pairs).mean())


def test_bias_and_variance_split_the_squared_error(preds):
    bias2, variance = bias_variance(preds, Y)
    assert bias2 == approx(mean_squared_error(Y, preds.mean(axis=0)))
    assert bias2 + variance == approx(np.mean([mean_squared_error(Y, row) for row in preds]))
