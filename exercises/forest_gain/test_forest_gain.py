import numpy as np
from forest_gain import forest_gain
from pytest import approx


def test_example():
    preds = np.array([[[0.75, 0.75], [0.75, 0.75]], [[1.0, 0.75], [0.25, 0.0]]])
    single, forest, gain = forest_gain(preds, np.array([1, 0]))
    assert list(single) == approx([0.5, 0.5]), "나무마다 두 행 중 한 행을 맞힙니다."
    assert list(forest) == approx([0.5, 1.0]), "숲은 예측을 평균 낸 뒤에 채점합니다."
    assert list(gain) == approx([0.0, 0.5]), "차는 숲의 정확도 − 한 그루 정확도입니다."


def test_every_tree_counts():
    single, _, _ = forest_gain(np.array([[[1.0], [0.0], [0.0], [0.0]]]), np.array([1]))
    assert list(single) == approx([0.25]), "첫 나무만이 아니라 모든 나무의 정확도를 평균 냅니다."
