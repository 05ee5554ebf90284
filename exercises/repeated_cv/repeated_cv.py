"""212강 확인 2-2 · 반복 교차검증

질문: 같은 자료에서 나누기만 바꾸면 교차검증 값은 얼마나 흔들립니까?

똑같은 자료를 두 사람이 5겹(fold)으로 재면 서로 다른 숫자를 보고합니다. 나누기를
바꿔 가며 여러 번 재는 반복 교차검증(repeated CV)으로 그 흔들림(표준편차)을 잽니다. 하나씩
빼기(leave-one-out)는 나누는 방법이 하나뿐이라 흔들림이 0입니다.

질문의 답은 함수를 완성한 뒤 `grader figure repeated_cv` 명령으로 봅니다.
"""

from collections.abc import Callable

import numpy as np


def repeated_cv(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    splits: list[list[np.ndarray]],
) -> tuple[float, float, float]:
    """나누기마다 교차검증 값을 구해, 그 값들의 평균과 표준편차와 범위를 돌려줍니다.

    인자
        fit: predict = fit(X, y)로 학습합니다. predict(X)는 모양 (len(X),)의
            예측을 줍니다. 학습 행의 순서는 결과에 영향이 없습니다.
        X: 모양 (n, p).  y: 모양 (n,).  정수 배열일 수도 있습니다.
        splits: 나누기가 하나 이상 든 리스트. 나누기 하나는 정수 배열의 리스트이고,
            배열 하나가 한 겹의 시험 행 번호입니다. 나누기마다 모든 행이 꼭 한 겹에
            들어 있고, 빈 겹은 없습니다. 겹의 수는 둘 이상이고 나누기마다 같습니다.

    돌려줄 값: (평균, 표준편차, 범위). 범위는 가장 큰 값 빼기 가장 작은 값입니다.

    약속
        - 한 겹의 오차는 그 나누기의 나머지 겹으로 학습한 모형의 평균제곱오차입니다.
        - 한 나누기의 교차검증 값은 겹별 오차의 평균입니다. 겹의 크기가 서로 달라도
          가중치를 주지 않습니다.
        - 표준편차는 나누기의 수로 나누는 것(ddof=0)을 씁니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: fit_mean은 학습 자료의 y 평균으로 예측합니다. 첫 나누기는 두 겹 모두 예측이
    2씩 어긋나 교차검증 값이 4이고, 둘째 나누기는 1씩 어긋나 1입니다.
        >>> from grader.toolkit import fit_mean
        >>> X, y = np.zeros((4, 1)), np.array([0.0, 0.0, 2.0, 2.0])
        >>> splits = [[np.array([0, 1]), np.array([2, 3])],
        ...           [np.array([0, 2]), np.array([1, 3])]]
        >>> repeated_cv(fit_mean, X, y, splits)
        (2.5, 1.5, 3.0)
    """
    raise NotImplementedError
