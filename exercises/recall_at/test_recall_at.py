import numpy as np
from pytest import approx
from recall_at import recall_at

SCORES = [0.9, 0.8, 0.5, 0.3, 0.1]


def test_lowered_threshold():
    recall = recall_at(np.array(SCORES), np.array([1.0, 0.0, 1.0, 1.0, 1.0]), 0.2)
    assert recall == approx(0.75), "양성 네 행 가운데 셋이 문턱을 넘습니다."


def test_score_on_the_threshold():
    recall = recall_at(np.array(SCORES), np.array([1, 0, 1, 1, 1]), 0.5)
    assert recall == approx(0.25), "점수가 문턱과 똑같은 행은 찾아내지 못한 것으로 칩니다."


def test_no_positive_row():
    recall = recall_at(np.array(SCORES), np.zeros(5), 0.5)
    assert recall == approx(0.0), "양성인 행이 없으면 0.0을 돌려줍니다."
