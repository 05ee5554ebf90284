"""The cross-validation references against scikit-learn."""

from itertools import product

import numpy as np
import pytest
from pytest import approx
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import (
    GridSearchCV,
    GroupKFold,
    KFold,
    LeaveOneOut,
    RepeatedKFold,
    StratifiedKFold,
    TimeSeriesSplit,
    cross_val_score,
    validation_curve,
)
from sklearn.pipeline import make_pipeline

from exercises.toolkit.models import fit_ridge
from solutions.cv_curve.cv_curve import cv_curve
from solutions.cv_error.cv_error import cv_error
from solutions.cv_with_selection.cv_with_selection import cv_with_selection
from solutions.fresh_split_picks.fresh_split_picks import fresh_split_picks
from solutions.group_kfold.group_kfold import group_kfold
from solutions.kfold_indices.kfold_indices import kfold_indices
from solutions.nested_cv.nested_cv import nested_cv
from solutions.nested_gaps.nested_gaps import nested_gaps
from solutions.repeated_cv.repeated_cv import repeated_cv
from solutions.selection_leak.selection_leak import selection_leak
from solutions.selection_regret.selection_regret import selection_regret
from solutions.stratified_kfold.stratified_kfold import stratified_kfold
from solutions.time_series_splits.time_series_splits import time_series_splits
from solutions.training_overlap.training_overlap import training_overlap
from solutions.variance_sources.variance_sources import variance_sources

LAMS, MSE = [1.0, 0.01, 0.2], "neg_mean_squared_error"


class LectureRidge(RegressorMixin, BaseEstimator):
    """scikit-learn's ridge with the lecture's λ, which is scaled by the rows of each fit."""

    def __init__(self, lam=0.2):
        self.lam = lam

    def fit(self, X, y):
        self.model_ = Ridge(alpha=len(y) * self.lam, fit_intercept=False).fit(X, y)
        return self

    def predict(self, X):
        return self.model_.predict(X)


def data(seed=0):
    """23 rows, so that no split here has folds of one size."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(23, 8)) * np.linspace(0.5, 2, 8)
    return X, 0.4 * X[:, :4].sum(axis=1) + rng.normal(0.5, size=23)


def fit(X, y):
    return fit_ridge(X, y, 0.2)


def shuffled(k, seed=0):
    return KFold(k, shuffle=True, random_state=seed)


def folds_of(splitter, *arrays):
    return [test for _, test in splitter.split(*arrays)]


def cv_value(model, X, y, splitter):
    return -cross_val_score(model, X, y, cv=splitter, scoring=MSE).mean()


def search(splitter):
    return GridSearchCV(LectureRidge(), {"lam": LAMS}, cv=splitter, scoring=MSE)


def fold_errors(X, y, splitter):
    options = {"param_name": "lam", "param_range": LAMS, "cv": splitter, "scoring": MSE}
    return -validation_curve(LectureRidge(), X, y, **options)[1]


def selector(m):
    return SelectKBest(lambda X, y: np.abs(np.cov(X.T, y)[-1, :-1]), k=m)


def counts(folds, count=len):
    """What two random splitters must share, since they draw differently."""
    return sorted(np.concatenate(folds)), sorted(map(count, folds))


@pytest.mark.parametrize(("n", "k"), [(2, 2), (11, 3), (23, 5), (60, 10), (7, 7)])
def test_kfold_indices(n, k):
    ours = kfold_indices(n, k, np.random.default_rng(0))
    assert counts(ours) == counts(folds_of(shuffled(k), np.arange(n)))


@pytest.mark.parametrize("k", [2, 3, 7])
def test_group_kfold(k):
    rng = np.random.default_rng(0)
    groups = rng.permutation(np.repeat([7, -1, 30, 4, 9, 2, 11], [1, 6, 2, 3, 1, 4, 2]))

    def people(fold):
        return len(set(groups[fold]))

    theirs = folds_of(GroupKFold(k, shuffle=True, random_state=0), groups, None, groups)
    assert counts(group_kfold(groups, k, rng), people) == counts(theirs, people)


@pytest.mark.parametrize("k", [2, 3, 5])
def test_stratified_kfold(k):
    rng = np.random.default_rng(0)
    y = rng.permutation(np.repeat([4, -2, 9], [11, 5, 7]))
    ours = stratified_kfold(y, k, rng)
    theirs = folds_of(StratifiedKFold(k, shuffle=True, random_state=0), y, y)
    assert counts(ours) == counts(theirs)
    for label in set(y):
        assert sorted(sum(y[f] == label) for f in ours) == sorted(
            sum(y[f] == label) for f in theirs
        )


def test_time_series_splits():
    for k, size, window, gap in product([2, 4], [1, 3], [None, 1, 9, 50], [0, 2]):
        splitter = TimeSeriesSplit(k, test_size=size, max_train_size=window, gap=gap)
        theirs = list(splitter.split(np.arange(19)))
        np.testing.assert_equal(time_series_splits(19, k, size, window, gap), theirs)


def test_training_overlap():
    trains, tests = zip(*shuffled(4).split(np.arange(23)))
    shares = [[1 - np.isin(own, other).mean() for other in trains] for own in trains]
    assert training_overlap(list(tests)) == approx(np.array(shares))


@pytest.mark.parametrize("splitter", [shuffled(2), shuffled(5), LeaveOneOut()], ids=str)
def test_cv_error(splitter):
    X, y = data()
    theirs = cv_value(LectureRidge(), X, y, splitter)
    assert cv_error(fit, X, y, folds_of(splitter, X)) == approx(theirs)


def test_repeated_cv():
    (X, y), splitter = data(), RepeatedKFold(n_splits=3, n_repeats=4, random_state=0)
    values = -cross_val_score(LectureRidge(), X, y, cv=splitter, scoring=MSE).reshape(4, 3).mean(1)
    folds = folds_of(splitter, X)
    ours = repeated_cv(fit, X, y, [folds[start : start + 3] for start in range(0, 12, 3)])
    assert ours == approx((values.mean(), values.std(), np.ptp(values)))


def test_variance_sources_give_the_anova_statistic():
    values, data_set = data()[1], np.repeat([0, 1, 2], [4, 12, 7])
    from_splits, from_data = variance_sources([values[data_set == d] for d in range(3)])
    statistic = f_classif(values[:, None], data_set)[0][0]
    assert (from_data / (3 - 1)) / (from_splits / (23 - 3)) == approx(statistic)


def test_cv_curve():
    X, y = data()
    splits = (folds_of(shuffled(4, seed), X) for seed in range(len(LAMS)))
    ours = cv_curve(fit_ridge, X, y, LAMS, lambda n: next(splits))
    assert ours == approx(fold_errors(X, y, shuffled(4)))


def test_fresh_split_picks():
    (X, y), splitters = data(), [shuffled(3, seed) for seed in range(len(LAMS))]
    fresh = [cv_value(LectureRidge(lam), X, y, own) for lam, own in zip(LAMS, splitters)]
    shared = [search(splitter).fit(X, y).best_params_["lam"] for splitter in splitters]
    ours = fresh_split_picks(fit_ridge, X, y, LAMS, [folds_of(own, X) for own in splitters])
    assert ours == (approx(fresh), LAMS[np.argmin(fresh)], shared)


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_selection_regret(seed):
    (X, y), (X_new, y_new) = data(seed), data(9)
    chosen = search(shuffled(3)).fit(X, y)
    truths = [mean_squared_error(y_new, LectureRidge(lam).fit(X, y).predict(X_new)) for lam in LAMS]
    regret = -chosen.score(X_new, y_new) - min(truths)
    ours = selection_regret(fit_ridge, X, y, LAMS, fold_errors(X, y, shuffled(3)), X_new, y_new)
    assert ours == approx((chosen.best_params_["lam"], LAMS[np.argmin(truths)], regret))


@pytest.mark.parametrize("m", [1, 3, 8])
def test_cv_with_selection(m):
    X, y = data()
    theirs = cv_value(make_pipeline(selector(m), LectureRidge()), X, y, shuffled(4))
    assert cv_with_selection(fit, X, y, folds_of(shuffled(4), X), m) == approx(theirs)


def test_selection_leak():
    (X, y), (X_new, y_new) = data(), data(9)
    pipeline = make_pipeline(selector(3), LectureRidge())
    before = cv_value(LectureRidge(), selector(3).fit_transform(X, y), y, shuffled(4))
    inside = cv_value(pipeline, X, y, shuffled(4))
    truth = mean_squared_error(y_new, pipeline.fit(X, y).predict(X_new))

    def select(X, y):
        return selector(3).fit(X, y).get_support(indices=True)

    ours = selection_leak(fit, select, X, y, folds_of(shuffled(4), X), X_new, y_new)
    assert before != approx(inside)
    assert ours == approx((before, inside, truth))


def test_nested_cv():
    (X, y), outer, inner = data(), shuffled(4), shuffled(4, 1)
    trains = [train for train, _ in outer.split(X)]
    picks = [search(inner).fit(X[train], y[train]).best_params_["lam"] for train in trains]
    inner_folds = [[train[places] for places in folds_of(inner, train)] for train in trains]
    ours = nested_cv(fit_ridge, X, y, LAMS, folds_of(outer, X), inner_folds)
    assert len(set(picks)) > 1
    assert ours == (approx(cv_value(search(inner), X, y, outer)), picks)


def test_nested_gaps():
    (X, y), (X_new, y_new), outer, inner = data(), data(9), shuffled(3), shuffled(2, 1)
    flat = search(outer).fit(X, y)
    truth = -flat.score(X_new, y_new)
    tables = (
        fold_errors(X, y, outer).mean(axis=1),
        [fold_errors(X[train], y[train], inner).mean(axis=1) for train, _ in outer.split(X)],
        fold_errors(X, y, outer).T,
        [mean_squared_error(y_new, LectureRidge(lam).fit(X, y).predict(X_new)) for lam in LAMS],
    )
    ours = nested_gaps(*(np.array([table]) for table in tables))
    assert ours == approx((-flat.best_score_ - truth, cv_value(search(inner), X, y, outer) - truth))
