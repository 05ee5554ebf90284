"""212강 심화 1 · 한 번에 끝내는 하나씩 빼기

질문: 회귀에서는 왜 하나씩 빼기(leave-one-out)가 한 번의 학습으로 계산됩니까?

릿지의 예측은 y의 선형 결합 ŷ = Hy입니다. 모자 행렬(hat matrix) H의 대각 성분 hᵢᵢ를
지렛대(leverage)라 합니다. i번 행을 빼고 학습했을 때 그 행의 잔차는 다시 학습하지 않아도
(yᵢ − ŷᵢ) / (1 − hᵢᵢ)입니다.

단, XᵀX의 대각에 더하는 벌점(penalty)이 행을 뺀 학습과 H에서 같아야 합니다. 이 강의의
릿지는 m행으로 학습할 때 (XᵀX + mλI) w = Xᵀy를 풀고, 하나씩 빼기에서는 m = n−1입니다.
"""

import numpy as np


def ridge_loo(X: np.ndarray, y: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
    """릿지의 하나씩 빼기 오차와 행마다의 지렛대를 돌려줍니다.

    인자
        X: 모양 (n, p), n ≥ 2.  y: 모양 (n,). p가 n보다 클 수도 있습니다.
            X와 y는 정수 배열일 수도 있습니다.
        lam: λ (0 이상). 0일 때는 어느 행을 빼도 XᵀX의 역행렬이 있습니다.

    돌려줄 값: (error, leverages)
        error: 행마다 그 행을 빼고 학습한 릿지로 잰 제곱오차의 평균
        leverages: 모양 (n,). H = X (XᵀX + (n−1)λI)⁻¹ Xᵀ의 대각 성분.
            I는 p × p 단위행렬입니다.

    약속
        - 절편은 없고, X와 y를 중심화하거나 표준화하지 않습니다.
        - n번 다시 학습해서 구해도 정답입니다. 두 방법의 값이 같은지 견줘 보세요.
        - 인자로 받은 배열은 바꾸지 않습니다.

    예: XᵀX + (n−1)λ = 2 + 2 = 4이므로 H의 모든 칸이 1/4이고 ŷ = (3, 3)입니다.
    행을 뺐을 때의 잔차는 0 / 0.75 = 0과 6 / 0.75 = 8이고, 오차는 64 / 2 = 32입니다.
        >>> error, leverages = ridge_loo(np.ones((2, 1)), np.array([3.0, 9.0]), 2.0)
        >>> round(float(error), 6), np.round(leverages, 6).tolist()
        (32.0, [0.25, 0.25])
    """
    raise NotImplementedError
