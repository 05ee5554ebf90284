import numpy as np
from nested_cv import nested_cv
from pytest import approx

from grader.toolkit import fit_shrunk_mean


def run(y, lams):
    outer = [np.array([0, 1]), np.array([2, 3])]
    inner = [[np.array([2]), np.array([3])], [np.array([0]), np.array([1])]]
    return nested_cv(fit_shrunk_mean, np.zeros((4, 1)), np.array(y), lams, outer, inner)


def test_example():
    error, picks = run([0.0, 4.0, 4.0, 4.0], [1.0, 0.0])
    assert list(picks) == approx([0.0, 1.0]), "바깥 겹마다 안쪽 겹만으로 λ를 골라야 합니다."
    assert error == approx(8.5), "고른 λ로 다시 학습해 잰 바깥 오차 8과 9의 평균입니다."


def test_tie_goes_to_the_first():
    _, picks = run([0.0, 0.0, 0.0, 0.0], [1.0, 0.5, 2.0])
    assert list(picks) == approx([1.0, 1.0]), "동점이면 lams에서 맨 앞의 후보를 고릅니다."
