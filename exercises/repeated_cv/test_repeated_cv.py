import numpy as np
from pytest import approx
from repeated_cv import repeated_cv

from grader.toolkit import fit_mean


def summary(y, *splits):
    splits = [[np.array(fold) for fold in folds] for folds in splits]
    return list(repeated_cv(fit_mean, np.zeros((len(y), 1)), np.array(y), splits))


def test_example():
    got = summary([0.0, 0.0, 2.0, 2.0], [[0, 1], [2, 3]], [[0, 2], [1, 3]])
    assert got == approx([2.5, 1.5, 3.0]), "교차검증 값 4와 1의 평균, 표준편차, 범위입니다."


def test_leave_one_out_does_not_wobble():
    got = summary([0.0, 2.0, 4.0], [[0], [1], [2]], [[2], [0], [1]])
    assert got == approx([6.0, 0.0, 0.0]), "겹별 오차가 아니라 나누기별 값의 흔들림을 잽니다."
