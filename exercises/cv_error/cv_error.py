"""212강 확인 1-1 · 교차검증 오차

질문: 교차검증이 학습 오차보다 나은 이유는 무엇입니까?

알고 싶은 것은 모형이 새 자료에서 낼 오차인데, 손에 있는 자료는 한 벌뿐입니다.
교차검증은 그 자료를 겹(fold)으로 나누고, 겹을 하나씩 돌아가며 시험지로 씁니다. 이렇게
잰 값을 학습 오차, 참 오차(일반화 오차)와 견줘 봅니다.
"""

from collections.abc import Callable

import numpy as np


def cv_error(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    folds: list[np.ndarray],
) -> float:
    """겹마다 잰 평균제곱오차의 평균을 돌려줍니다.

    인자
        fit: predict = fit(X, y)로 학습합니다. predict(X)는 모양 (len(X),)의
            예측을 줍니다. 학습 행의 순서는 결과에 영향이 없습니다.
        X: 모양 (n, p).  y: 모양 (n,).  정수 배열일 수도 있습니다.
        folds: 정수 배열 둘 이상의 리스트. 배열 하나가 한 겹의 시험 행 번호입니다.
            모든 행이 꼭 한 겹에 들어 있고, 빈 겹은 없습니다.

    돌려줄 값: 실수 하나

    약속
        - 한 겹의 오차는 나머지 겹으로 학습한 모형이 그 겹에서 내는 평균제곱오차입니다.
        - 겹의 크기가 서로 달라도 겹별 오차를 가중치 없이 평균 냅니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: fit_mean은 학습 자료의 y 평균으로 예측합니다. 첫 겹은 예측이 6이라 오차가
    (36 + 16) / 2 = 26, 둘째 겹은 예측이 1이라 오차가 25입니다.
        >>> from grader.toolkit import fit_mean
        >>> X, y = np.zeros((3, 1)), np.array([0.0, 2.0, 6.0])
        >>> cv_error(fit_mean, X, y, [np.array([0, 1]), np.array([2])])
        25.5
    """
    raise NotImplementedError
