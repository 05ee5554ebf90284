import numpy as np
from pytest import approx
from selection_leak import selection_leak

from grader.toolkit import ClosestColumns, fit_row_sum


def run(m):
    X, folds = np.array([[0.0, 3.0], [1.0, 0.0]]), [np.array([0]), np.array([1])]
    new = np.array([[2.0, 1.0]]), np.zeros(1)
    return selection_leak(fit_row_sum, ClosestColumns(m), X, np.zeros(2), folds, *new)


def test_example():
    before, inside, true_error = run(1)
    assert before == approx(0.5), "전체로 고른 0번 열을 두 겹에 모두 씁니다."
    assert inside == approx(5.0), "겹마다 학습 행만으로 열을 다시 골라야 합니다."
    assert true_error == approx(4.0), "전체로 고른 0번 열로 새 자료를 예측합니다."


def test_nothing_leaks_without_a_choice():
    before, inside, _ = run(2)
    assert [before, inside] == approx([5.0, 5.0]), "열을 모두 남기면 두 값이 같아야 합니다."
