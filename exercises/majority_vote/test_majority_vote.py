import numpy as np
from majority_vote import majority_vote


def test_example():
    answers = majority_vote(np.array([[0.6, 0.2], [0.7, 0.9], [0.0, 0.5]]))
    assert list(answers) == [1, 0], "확률을 먼저 표로 바꾼 뒤 열마다 표를 셉니다."


def test_tie():
    assert list(majority_vote(np.array([[1.0], [0.0]]))) == [0], "표가 비기면 답은 0입니다."
