import numpy as np
from pytest import approx
from variance_sources import variance_sources


def test_equal_rows():
    from_splits, from_data = variance_sources([np.array([1.0, 3.0]), np.array([5.0, 7.0])])
    assert from_splits == approx(1.0), "모든 값이 자기 자료의 평균에서 1씩 벗어나 있습니다."
    assert from_data == approx(4.0), "자료의 평균 2와 6은 전체 평균 4에서 2씩 벗어나 있습니다."


def test_unequal_rows():
    shares = variance_sources([np.array([1.0, 2.0, 3.0]), np.array([6.0])])
    assert list(shares) == approx([0.5, 3.0]), "자료가 아니라 값 하나하나의 비중이 같아야 합니다."
