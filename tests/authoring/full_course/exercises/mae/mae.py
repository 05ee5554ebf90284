"""1강 · 평균절대오차

질문: 예측은 평균적으로 얼마나 빗나갑니까?
"""

import numpy as np


def mae(y: np.ndarray, predictions: np.ndarray) -> float:
    """예측과 참값의 차의 절댓값을 평균 내어 돌려줍니다.

    인자
        y, predictions: 모양 (n,). n은 1 이상입니다.

    예
        >>> mae(np.array([1.0, 2.0]), np.array([2.0, 0.0]))
        1.5
    """
    raise NotImplementedError
