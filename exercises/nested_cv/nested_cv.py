"""212강 확인 5-1 · 중첩 교차검증

질문: 중첩 교차검증(nested cross-validation, 강의의 '두 겹 교차검증')이 재는 것은
무엇입니까?

교차검증으로 λ를 고르고 나면 성능을 따로 보고해야 합니다. 중첩 교차검증은 이를 위해
겹(fold)을 안쪽과 바깥의 두 층으로 둡니다. 강의의 '두 겹'은 교차검증 안에 교차검증이 또
있다는 뜻이고, k = 2라는 뜻이 아닙니다.
"""

from collections.abc import Callable

import numpy as np


def nested_cv(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    lams: list[float] | np.ndarray,
    outer_folds: list[np.ndarray],
    inner_folds: list[list[np.ndarray]],
) -> tuple[float, list[float]]:
    """중첩 교차검증 오차와 바깥 겹마다 고른 λ를 돌려줍니다.

    인자
        fit: predict = fit(X, y, lam)으로 학습합니다. predict(X)는 모양 (len(X),)의
            예측을 줍니다. 학습 행의 순서는 결과에 영향이 없습니다.
        X: 모양 (n, p).  y: 모양 (n,).  정수 배열일 수도 있습니다.
        lams: λ 후보. 리스트나 배열이고, 정렬되어 있지 않을 수 있습니다.
            값이 정수일 수도 있습니다.
        outer_folds: 정수 배열의 리스트. 배열 하나가 한 바깥 겹의 시험 행 번호이고,
            나머지 바깥 겹이 그 겹의 학습 행입니다.
        inner_folds: inner_folds[i]는 i번째 바깥 겹의 학습 행을 다시 나눈 겹들입니다.
            번호는 학습 행 안에서의 자리가 아니라 원래 X의 행 번호입니다.
            안쪽 겹의 수는 바깥 겹마다 다를 수 있습니다.

    돌려줄 값: (error, picks)
        picks: 바깥 겹의 순서대로, 안쪽 교차검증 오차가 가장 작은 λ의 값
        error: 바깥 겹마다 고른 λ로 학습 행 전체로 다시 학습해 그 겹에서 잰 오차의 평균

    약속
        - 오차는 평균제곱오차입니다. 안쪽도 바깥도 겹의 크기가 서로 다를 수 있고,
          겹별 오차를 가중치 없이 평균 냅니다.
        - 한 안쪽 겹의 학습 행은 inner_folds[i]의 나머지 겹뿐입니다.
        - 안쪽 오차가 가장 작은 후보가 여럿이면 lams에서 맨 앞의 것을 고릅니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: fit_shrunk_mean은 (학습 자료의 y 평균) / (1 + λ)로 예측합니다. 첫 바깥 겹은
    λ = 1과 0의 안쪽 오차가 각각 4와 0이라 λ = 0을 고르고, 예측이 4라 오차가
    (16 + 0) / 2 = 8입니다. 둘째는 10과 16이라 λ = 1을 고르고, 예측이 1이라 오차가 9입니다.
        >>> from grader.toolkit import fit_shrunk_mean
        >>> X, y = np.zeros((4, 1)), np.array([0.0, 4.0, 4.0, 4.0])
        >>> outer = [np.array([0, 1]), np.array([2, 3])]
        >>> inner = [[np.array([2]), np.array([3])], [np.array([0]), np.array([1])]]
        >>> nested_cv(fit_shrunk_mean, X, y, [1.0, 0.0], outer, inner)
        (8.5, [0.0, 1.0])
    """
    raise NotImplementedError
