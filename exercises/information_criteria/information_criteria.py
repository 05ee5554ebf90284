"""212강 심화 6 · 유효 자유도와 정보기준

질문: 교차검증과 정보기준(AIC, BIC)은 어떤 관계입니까?

정보기준은 자료를 나누지 않고, 학습 오차에 모수의 수만큼 벌점(penalty)을 더해 후보를
견줍니다. 그런데 릿지는 계수를 없애지 않고 줄이기만 하므로, 모수의 수 대신 유효
자유도(effective degrees of freedom)를 세어야 합니다. 이렇게 구한 값을 검산에서 하나씩
빼기(leave-one-out) 교차검증과 견줍니다.
"""

import numpy as np


def information_criteria(
    X: np.ndarray, y: np.ndarray, lams: list[float] | np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """λ 후보마다 릿지의 유효 자유도, AIC, BIC를 돌려줍니다.

    인자
        X: 모양 (n, p).  y: 모양 (n,). p가 n보다 클 수도 있습니다.
            X와 y는 정수 배열일 수도 있습니다.
        lams: λ 후보 (0 이상). 리스트나 배열이고, 정렬되어 있지 않을 수 있습니다.
            정수일 수도 있습니다. 0이 들어 있을 때는 XᵀX의 역행렬이 있습니다.

    돌려줄 값: (df, aic, bic). 셋 다 모양이 (len(lams),)이고 lams와 순서가 같습니다.
        df: 예측을 ŷ = Hy로 쓸 때 모자 행렬 H의 대각 성분의 합
        aic: n·ln(학습 오차) + 2·df
        bic: n·ln(학습 오차) + ln(n)·df

    약속
        - 릿지는 n행 모두로 (XᵀX/n + λI) w = Xᵀy/n을 풀고 ŷ = Xw로 예측합니다.
          절편은 없고, X와 y를 중심화하거나 표준화하지 않습니다.
        - 학습 오차는 y와 ŷ의 평균제곱오차이고 늘 양수입니다. 릿지의 벌점 λ‖w‖²은
          넣지 않습니다.
        - ln은 자연로그입니다. 위 식에 없는 상수는 더하지 않습니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: XᵀX/n = 1, Xᵀy/n = 2, λ = 1이므로 w = 2 / (1 + 1) = 1입니다. H의 모든 칸이
    1/4이므로 df = 0.5입니다. 학습 오차는 (1² + 1²) / 2 = 1이라 로그가 0이고,
    AIC는 2 × 0.5, BIC는 ln(2) × 0.5입니다.
        >>> df, aic, bic = information_criteria(np.ones((2, 1)), np.array([2.0, 2.0]), [1.0])
        >>> np.round([df, aic, bic], 4).tolist()
        [[0.5], [1.0], [0.3466]]
    """
    raise NotImplementedError
