"""212강 확인 1-2 · 세 가지 오차

질문: 학습 자료로 잰 오차와 참 오차(일반화 오차)는 얼마나 다릅니까?

알고 싶은 것은 가진 자료를 모두 써서 만든 모형이 새 자료에서 내는 오차, 곧 참
오차입니다. 학습에 쓴 행으로 재면 그보다 작게 나오기 쉽습니다. 몇 행을 시험지로 따로
떼어(hold-out) 재면 학습할 행이 적어져서 크게 나오기 쉽습니다.

질문의 답은 함수를 완성한 뒤 `grader figure three_errors` 명령으로 봅니다.
"""

from collections.abc import Callable

import numpy as np


def three_errors(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    held_out: np.ndarray,
    X_new: np.ndarray,
    y_new: np.ndarray,
) -> tuple[float, float, float]:
    """학습 오차, 따로 떼기 오차, 참 오차를 돌려줍니다.

    인자
        fit: predict = fit(X, y)로 학습합니다. predict(X)는 모양 (len(X),)의
            예측을 줍니다. 학습 행의 순서는 결과에 영향이 없습니다.
        X: 모양 (n, p).  y: 모양 (n,). 가진 자료 전부입니다.
        held_out: 시험지로 따로 뗄 행 번호를 담은 정수 배열. 서로 다른 번호가
            1개 이상 n−1개 이하로, 아무 순서로나 들어 있습니다.
        X_new: 모양 (q, p).  y_new: 모양 (q,). 참 오차를 잴 새 자료입니다.

    돌려줄 값: (training, holdout, true)
        training: n행 모두로 학습한 모형이 바로 그 n행에서 내는 오차
        holdout: held_out을 뺀 행으로 학습한 모형이 held_out 행에서 내는 오차
        true: n행 모두로 학습한 모형이 새 자료에서 내는 오차

    약속
        - 오차는 모두 평균제곱오차입니다.
        - X, y, X_new, y_new는 정수 배열일 수도 있습니다.
        - 인자로 받은 배열은 바꾸지 않습니다.

    예: fit_mean은 학습 자료의 y 평균으로 예측합니다. 세 행 모두로 학습하면 예측이
    3이라 학습 오차는 (9 + 0 + 9) / 3 = 6, 참 오차는 (16 + 4) / 2 = 10입니다.
    0번 행을 떼면 예측이 4.5라 따로 떼기 오차는 (0 − 4.5)² = 20.25입니다.
        >>> from grader.toolkit import fit_mean
        >>> X, y = np.zeros((3, 1)), np.array([0.0, 3.0, 6.0])
        >>> X_new, y_new = np.zeros((2, 1)), np.array([7.0, 1.0])
        >>> three_errors(fit_mean, X, y, np.array([0]), X_new, y_new)
        (6.0, 20.25, 10.0)
    """
    raise NotImplementedError
