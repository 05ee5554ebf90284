"""218강 확인 3-2 · 배깅으로 숲 심기

질문: 깊이 12인 나무 한 그루와 100그루 숲(나무의 앙상블)의 분산은 각각 얼마입니까?

깊은 나무는 자료가 조금만 바뀌어도 예측이 크게 흔들립니다. 배깅(bagging)은
붓스트랩(부트스트랩, bootstrap) 표본마다 나무를 한 그루씩 심고 예측을 평균 냅니다.
여기서는 그 숲의 예측을 만듭니다. 잡음을 바꿔 가며 이 함수를 되풀이해 부르면 숲의
흔들림(분산)이 나옵니다.

질문의 답은 함수를 완성한 뒤 `grader figure bagged_predict` 명령으로 봅니다.
"""

from collections.abc import Callable

import numpy as np


def bagged_predict(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    samples: np.ndarray,
    X_new: np.ndarray,
) -> np.ndarray:
    """표본마다 나무를 한 그루씩 학습하고, X_new에서의 예측을 평균 내어 돌려줍니다.

    인자
        fit: predict = fit(X, y)로 나무 한 그루를 학습합니다. predict(X)는 모양
            (len(X),)의 예측을 줍니다. 학습 행의 순서는 결과에 영향이 없습니다.
        X: 모양 (n, p).  y: 모양 (n,). 정수일 수도 실수일 수도 있습니다.
        samples: 모양 (B, s)인 정수 배열. samples[b]는 b번 나무가 뽑은 행 번호입니다.
            보통은 s = n이지만 더 적게 뽑을 수도 있습니다.
        X_new: 모양 (m, p). 예측할 행입니다.

    돌려줄 값: 모양 (m,)인 배열

    약속
        - 표본은 이미 뽑혀 있습니다. 난수를 새로 뽑지 않습니다.
        - 여러 번 뽑힌 행은 뽑힌 횟수만큼 학습 자료에 넣습니다.
        - 나무 B그루의 예측을 같은 가중치로 평균 내고, 반올림하지 않습니다.
        - X와 X_new도 정수 배열일 수 있습니다.
        - 인자로 받은 배열은 바꾸지 않습니다.

    예: fit_mean은 학습 자료의 y 평균으로 예측합니다. 첫 나무는 y가 [0, 0, 3]이라 1을,
    둘째 나무는 [3, 9, 9]라 7을 내놓으므로 숲의 예측은 어디서나 4입니다.
        >>> from grader.toolkit import fit_mean
        >>> X, y = np.zeros((3, 1)), np.array([0.0, 3.0, 9.0])
        >>> samples = np.array([[0, 0, 1],
        ...                     [1, 2, 2]])
        >>> bagged_predict(fit_mean, X, y, samples, np.zeros((1, 1)))
        array([4.])
    """
    raise NotImplementedError
