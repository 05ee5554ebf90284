import numpy as np
from nested_gaps import nested_gaps
from pytest import approx

FIRST = [4.0, 2.0], [[1.0, 2.0], [5.0, 3.0]], [[4.0, 1.0], [2.0, 6.0]], [1.0, 3.0]
SECOND = [3.0, 5.0], [[2.0, 1.0], [2.0, 1.0]], [[0.0, 2.0], [0.0, 2.0]], [1.0, 0.0]


def run(*data_sets):
    return nested_gaps(*(np.array(table) for table in zip(*data_sets)))


def test_example():
    flat_gap, nested_gap = run(FIRST)
    assert flat_gap == approx(-1.0), "최솟값 2에서 고른 후보의 참 오차 3을 뺍니다."
    assert nested_gap == approx(2.0), "중첩 교차검증 값 5에서 같은 기준 3을 뺍니다."


def test_two_data_sets():
    assert list(run(FIRST, SECOND)) == approx([0.5, 1.5]), "자료마다 따로 고른 뒤에 평균 냅니다."
