import numpy as np
from bootstrap_interval import bootstrap_interval
from pytest import approx

from grader.toolkit import fit_shrunk_mean, select_by_range


def example(q):
    X, y, samples = np.zeros((2, 1)), np.array([2.0, 3.0]), np.array([[0, 0], [0, 1], [1, 1]])
    X_new = np.zeros((q, 1))
    return bootstrap_interval(select_by_range, fit_shrunk_mean, X, y, samples, X_new, 0.5)


def test_example():
    reselected, fixed = example(q=1)
    assert np.ravel(reselected) == approx([1.625, 2.5]), "표본마다 λ를 다시 골라야 합니다."
    assert np.ravel(fixed) == approx([1.125, 1.375]), "원래 자료로 고른 λ = 1을 씁니다."


def test_one_interval_per_row():
    reselected, fixed = example(q=3)
    assert np.shape(reselected) == np.shape(fixed) == (3, 2), "모양은 (len(X_new), 2)입니다."
