import numpy as np
from pytest import approx
from split_vs_data import split_vs_data

from grader.toolkit import cv_of_mean

A, B = [np.array([0, 2]), np.array([1, 3])], [np.array([0, 1]), np.array([2, 3])]
DATA = np.array([0.0, 0.0, 2.0, 2.0])


def test_one_split_each():
    split_only, with_data = split_vs_data(cv_of_mean, DATA, [0 * DATA, 2 * DATA], [[A], [B]])
    assert list(split_only) == approx([1.5]), "첫 실험에서 두 사람은 1과 4를 보고합니다."
    assert list(with_data) == approx([8.0]), "둘째 실험에서 두 사람은 0과 16을 보고합니다."


def test_repeats():
    got = split_vs_data(cv_of_mean, DATA, [0 * DATA, 2 * DATA], [[A, B], [B, A]])
    assert list(got[0]) == approx([1.5, 0.0]), "사람마다 앞의 m개를 평균 낸 뒤 표준편차를 구합니다."
    assert list(got[1]) == approx([8.0, 5.0]), "r번 사람은 모든 나누기에 new_data[r]을 씁니다."
