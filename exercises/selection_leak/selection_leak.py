"""212강 확인 4-2 · 변수 선택의 누출 재기

질문: 변수를 먼저 고를 때와 겹(fold) 안에서 고를 때의 교차검증 오차는 각각 얼마입니까?

변수는 전체 자료로 먼저 고를 수도 있고, 겹마다 다시 고를 수도 있습니다. 한쪽에는 자료
누출(data leakage)이 있습니다. 두 순서를 모두 구현하고, 새 자료에서 잰 참
오차(일반화 오차)와 견주어 어느 쪽을 믿어야 하는지 확인합니다.

질문의 답은 함수를 완성한 뒤 `grader figure selection_leak` 명령으로 봅니다.
"""

from collections.abc import Callable

import numpy as np


def selection_leak(
    fit: Callable[..., Callable[..., np.ndarray]],
    select: Callable[..., np.ndarray],
    X: np.ndarray,
    y: np.ndarray,
    folds: list[np.ndarray],
    X_new: np.ndarray,
    y_new: np.ndarray,
) -> tuple[float, float, float]:
    """먼저 고를 때와 겹 안에서 고를 때의 교차검증 오차, 그리고 참 오차를 돌려줍니다.

    인자
        fit: predict = fit(X, y)로 학습합니다. predict에는 학습 때와 같은 열을 같은
            순서로 줍니다. 학습할 때 행과 열의 순서는 결과에 영향이 없습니다.
        select: select(X, y)는 받은 행만 보고 남길 열의 번호를 정수 배열로 줍니다.
            행의 순서는 결과에 영향이 없습니다.
        X: 모양 (n, p).  y: 모양 (n,).  정수 배열일 수도 있습니다.
        folds: 정수 배열 둘 이상의 리스트. 배열 하나가 한 겹의 시험 행 번호입니다.
            모든 행이 꼭 한 겹에 들어 있고, 빈 겹은 없습니다.
        X_new, y_new: 안 본 자료. 모양은 (n_new, p)와 (n_new,)입니다.
            정수 배열일 수도 있습니다.

    돌려줄 값: (before, inside, true_error)
        before: 전체 X, y로 한 번 고른 열을 모든 겹에 쓴 교차검증 오차
        inside: 겹마다 학습 행만으로, p개 열 전체에서 다시 고른 교차검증 오차
        true_error: 전체 X, y로 열을 고르고 학습한 모형이 X_new, y_new에서 내는 오차

    약속
        - 오차는 평균제곱오차입니다. 모형은 고른 열만으로 학습하고 예측합니다.
        - before에서도 inside에서도 모형은 겹마다 나머지 겹으로 새로 학습합니다.
        - 겹의 크기가 서로 달라도 겹별 오차를 가중치 없이 평균 냅니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: ClosestColumns(1)은 y와 가장 가까운 열 하나를 고르고, fit_row_sum은 그 열의
    값을 그대로 예측으로 냅니다. 전체로는 0번 열이 뽑혀 겹별 오차가 0과 1입니다. 겹
    안에서 고르면 첫 겹에서 1번 열이 뽑혀 겹별 오차가 9와 1입니다. 새 자료에서는
    0번 열의 값 2를 예측하므로 참 오차는 4입니다.
        >>> from grader.toolkit import ClosestColumns, fit_row_sum
        >>> X, y = np.array([[0.0, 3.0], [1.0, 0.0]]), np.zeros(2)
        >>> folds = [np.array([0]), np.array([1])]
        >>> X_new, y_new = np.array([[2.0, 1.0]]), np.zeros(1)
        >>> selection_leak(fit_row_sum, ClosestColumns(1), X, y, folds, X_new, y_new)
        (0.5, 5.0, 4.0)
    """
    raise NotImplementedError
