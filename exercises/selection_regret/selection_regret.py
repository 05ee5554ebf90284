"""212강 확인 3-2 · 고른 λ와 가장 좋은 λ

질문: 교차검증이 고른 λ와 참 오차(일반화 오차)가 가장 작은 λ는 각각 무엇입니까?

교차검증은 가장 좋은 λ를 놓칠 수 있습니다. 중요한 것은 놓쳤느냐가 아니라 그래서
얼마나 손해(regret)를 보았느냐입니다. 모의실험에서는 새 자료를 얼마든지 뽑을 수
있으므로 그 손해를 직접 잴 수 있습니다.

질문의 답은 함수를 완성한 뒤 `grader figure selection_regret` 명령으로 봅니다.
"""

from collections.abc import Callable

import numpy as np


def selection_regret(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    lams: list[float] | np.ndarray,
    fold_errors: np.ndarray,
    X_new: np.ndarray,
    y_new: np.ndarray,
) -> tuple[float, float, float]:
    """교차검증이 고른 λ, 참 오차가 가장 작은 λ, 그리고 손해를 돌려줍니다.

    인자
        fit: predict = fit(X, y, lam)으로 학습합니다. predict(X)는 모양 (len(X),)의
            예측을 줍니다.
        X: 모양 (n, p).  y: 모양 (n,).
        lams: 서로 다른 λ 후보. 리스트나 배열이고, 정렬되어 있지 않을 수 있습니다.
        fold_errors: 모양 (len(lams), k). i번째 행은 lams[i]의 겹(fold)별 오차입니다.
        X_new, y_new: 안 본 자료. 모양은 (n_new, p)와 (n_new,)입니다.

    돌려줄 값: (picked, best, regret)
        picked: 겹별 오차의 평균이 가장 작은 λ
        best: 참 오차가 가장 작은 λ
        regret: picked의 참 오차 − best의 참 오차

    약속
        - λ의 참 오차는 그 λ로 X, y 전체에서 학습한 모형이 X_new, y_new에서 내는
          평균제곱오차입니다.
        - picked와 best는 lams에서의 번호가 아니라 λ의 값입니다.
        - picked도 best도, 동점이면 lams에서 맨 앞의 것을 고릅니다.
        - lams와 배열에는 정수가 들어 있을 수도 있습니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: fit_shrunk_mean은 (학습 자료의 y 평균) / (1 + λ)로 예측합니다. λ = 3, 0, 1의
    교차검증 값은 5, 2, 3이고, 예측은 2, 8, 4라 참 오차는 9, 9, 1입니다.
        >>> from grader.toolkit import fit_shrunk_mean
        >>> X, y = np.zeros((2, 1)), np.array([6.0, 10.0])
        >>> fold_errors = np.array([[4.0, 6.0], [1.0, 3.0], [3.0, 3.0]])
        >>> X_new, y_new = np.zeros((1, 1)), np.array([5.0])
        >>> selection_regret(fit_shrunk_mean, X, y, [3.0, 0.0, 1.0], fold_errors, X_new, y_new)
        (0.0, 1.0, 8.0)
    """
    raise NotImplementedError
