"""The ridge and error-estimate references against scikit-learn."""

import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import LassoLarsIC, Ridge, RidgeCV
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import KFold, PredefinedSplit, cross_val_score

from solutions.information_criteria.information_criteria import information_criteria
from solutions.kfold_bias.kfold_bias import kfold_bias
from solutions.ridge_loo.ridge_loo import ridge_loo
from solutions.three_errors.three_errors import three_errors

SHAPES = [(11, 3), (7, 9)]


def data(n, p, seed=0):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(n, p)), rng.normal(size=n)


def fit(X, y):
    return Ridge().fit(X, y).predict


def cv_value(X, y, splitter):
    return -cross_val_score(Ridge(), X, y, cv=splitter, scoring="neg_mean_squared_error").mean()


@pytest.mark.parametrize(("n", "p"), SHAPES)
def test_ridge_loo(n, p):
    X, y = data(n, p)
    model = RidgeCV(alphas=[(n - 1) * 0.2], fit_intercept=False).fit(X, y)
    assert ridge_loo(X, y, 0.2)[0] == approx(-model.best_score_)


@pytest.mark.parametrize(("n", "p"), SHAPES)
def test_degrees_of_freedom(n, p):
    X, y = data(n, p)
    hat = Ridge(alpha=n * 0.2, fit_intercept=False).fit(X, np.eye(n)).predict(X)
    assert information_criteria(X, y, [0.2])[0] == approx([np.trace(hat)])


@pytest.mark.parametrize(("part", "criterion"), [(1, "aic"), (2, "bic")])
def test_criteria_of_least_squares_differ_by_the_likelihood_constant(part, criterion):
    X, y = data(11, 3)
    noise = np.linalg.lstsq(X, y)[1][0] / 11
    path = LassoLarsIC(criterion, fit_intercept=False, noise_variance=noise).fit(X, y)
    ours = information_criteria(X, y, [0.0])[part][0]
    assert ours + 11 * (np.log(2 * np.pi) + 1) == approx(path.criterion_[-1])


def test_holdout_error():
    (X, y), held_out = data(11, 3), np.array([7, 0, 4])
    splitter = PredefinedSplit(np.isin(np.arange(11), held_out) - 1)
    assert three_errors(fit, X, y, held_out, *data(5, 3, 1))[1] == approx(cv_value(X, y, splitter))


def test_kfold_bias():
    datasets, (X_new, y_new) = [data(11, 3, seed) for seed in (0, 1)], data(5, 3, 2)
    truth = np.mean([mean_squared_error(y_new, fit(X, y)(X_new)) for X, y in datasets])
    cv = [np.mean([cv_value(X, y, KFold(k)) for X, y in datasets]) for k in (4, 2)]
    biases, true_error = kfold_bias(fit, datasets, [4, 2], X_new, y_new)
    assert [*biases, true_error] == approx([*(cv - truth), truth])
