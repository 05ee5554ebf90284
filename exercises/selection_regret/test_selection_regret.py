import numpy as np
from pytest import approx
from selection_regret import selection_regret

from grader.toolkit import fit_shrunk_mean


def run(fold_errors):
    X, y, new = np.zeros((2, 1)), np.array([6.0, 10.0]), (np.zeros((1, 1)), np.array([5.0]))
    return selection_regret(fit_shrunk_mean, X, y, [3.0, 0.0, 1.0], np.array(fold_errors), *new)


def test_example():
    picked, best, regret = run([[4.0, 6.0], [1.0, 3.0], [3.0, 3.0]])
    assert picked == approx(0.0), "겹별 오차의 평균이 가장 작은 λ를 골라야 합니다."
    assert best == approx(1.0), "참 오차는 9, 9, 1입니다."
    assert regret == approx(8.0), "손해는 참 오차끼리의 차 9 − 1입니다."


def test_no_regret_for_the_best():
    *_, regret = run([[4.0, 6.0], [1.0, 9.0], [3.0, 3.0]])
    assert regret == approx(0.0), "가장 좋은 λ를 골랐다면 손해는 0입니다."
