import numpy as np
from subsampled_split import subsampled_split

from grader.toolkit import ColumnSearch

SEARCH = ColumnSearch([0.1, 0.3, 0.2], [5.0, 6.0, 7.0])


def test_every_column():
    j, t = subsampled_split(SEARCH, 3, 3, np.random.default_rng(0))
    assert (j, t) == (1, 6.0), "모든 열을 뽑으면 이득이 가장 큰 열이 이깁니다."


def test_two_of_three():
    winners = {int(subsampled_split(SEARCH, 3, 2, np.random.default_rng(s))[0]) for s in range(99)}
    assert winners == {1, 2}, "서로 다른 두 열을 뽑으면 1번 열이나 2번 열이 이깁니다."


def test_no_gain():
    split = subsampled_split(ColumnSearch([0.0, 0.0], [5.0, 6.0]), 2, 1, np.random.default_rng(0))
    assert split is None, "뽑은 열의 이득이 모두 0이면 None입니다."
