import numpy as np
from pytest import approx
from ridge_loo import ridge_loo


def test_example():
    error, leverages = ridge_loo(np.ones((2, 1)), np.array([3.0, 9.0]), 2.0)
    assert list(leverages) == approx([0.25, 0.25]), "벌점은 (n−1)λ = 2입니다."
    assert error == approx(32.0), "행을 뺐을 때의 잔차 0과 8을 제곱해 평균 냅니다."


def test_same_as_refitting():
    X, y = np.array([[1.0, 0.0], [2.0, 1.0], [0.0, 3.0]]), np.array([1.0, 4.0, 2.0])
    # 행을 하나씩 빼고 다시 학습했을 때, 뺀 행에서의 잔차입니다.
    residuals = np.array([-1 / 3, 12 / 5, -1 / 4])
    refitted = np.mean(residuals**2)
    assert ridge_loo(X, y, 0.5)[0] == approx(refitted), "세 번 다시 학습한 값과 같아야 합니다."
