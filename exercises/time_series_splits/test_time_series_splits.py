from time_series_splits import time_series_splits


def pairs(*settings):
    return [(list(train), list(test)) for train, test in time_series_splits(*settings)]


def test_growing_window():
    due = [([0, 1, 2], [3]), ([0, 1, 2, 3], [4])]
    assert pairs(5, 2, 1, None, 0) == due, "시험 구간보다 앞선 행을 모두 학습에 씁니다."


def test_rolling_window():
    due = [([1, 2], [3]), ([2, 3], [4])]
    assert pairs(5, 2, 1, 2, 0) == due, "가장 최근의 window행만 학습에 씁니다."


def test_gap():
    due = [([0, 1, 2], [4, 5]), ([1, 2, 3, 4], [6, 7])]
    assert pairs(8, 2, 2, 4, 1) == due, "gap행을 먼저 비우고, 남은 행에서 window행을 셉니다."
