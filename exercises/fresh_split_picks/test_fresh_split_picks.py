import numpy as np
from fresh_split_picks import fresh_split_picks
from pytest import approx

from grader.toolkit import fit_shrunk_mean


def run():
    X, y = np.zeros((4, 1)), np.array([2.0, 2.0, 4.0, 4.0])
    splits = [[np.array([0, 2]), np.array([1, 3])], [np.array([0, 1]), np.array([2, 3])]]
    return fresh_split_picks(fit_shrunk_mean, X, y, [1.0, 0.0], splits)


def test_a_split_for_each_candidate():
    errors, pick, _ = run()
    assert list(errors) == approx([3.25, 4.0]), "lams[i]는 splits[i]로 재야 합니다."
    assert pick == approx(1.0), "fresh_errors가 가장 작은 λ를 골라야 합니다."


def test_one_split_for_all_candidates():
    *_, picks = run()
    assert list(picks) == approx([0.0, 0.0]), "나누기마다 모든 후보를 그 나누기로 재서 고릅니다."
