"""212강 확인 3-1 · 교차검증 곡선

질문: 후보를 견줄 때 나누기를 어떻게 해야 합니까?

릿지의 λ를 고르려면 후보마다 교차검증 값을 재어 견줘야 합니다. 후보별, 겹(fold)별 오차를
표 하나에 모으면 λ에 따른 교차검증 곡선을 그릴 수 있습니다. 검산에서는 이 함수로 그린
곡선을, 후보마다 새로 나눠 그린 곡선과 견줍니다.
"""

from collections.abc import Callable

import numpy as np


def cv_curve(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    lams: list[float] | np.ndarray,
    split: Callable[[int], list[np.ndarray]],
) -> np.ndarray:
    """후보마다, 겹마다 잰 평균제곱오차의 표를 돌려줍니다.

    인자
        fit: predict = fit(X, y, lam)으로 학습합니다. predict(X)는 모양 (len(X),)의
            예측을 줍니다. 학습 행의 순서는 결과에 영향이 없습니다.
        X: 모양 (n, p).  y: 모양 (n,).  정수 배열일 수도 있습니다.
        lams: λ 후보. 리스트나 배열이고, 정렬되어 있지 않을 수 있습니다.
            값이 정수일 수도 있습니다.
        split: split(n)은 행 번호 0, …, n-1을 k개의 겹으로 나눠 정수 배열의 리스트로
            줍니다. 배열 하나가 한 겹의 시험 행이고, 겹의 크기는 서로 다를 수 있습니다.
            빈 겹은 없습니다. 부를 때마다 새로 나눕니다.

    돌려줄 값: 모양 (len(lams), k)의 배열. [i, j]는 lams[i]로 j번째 겹을 빼고 학습한
        모형이 j번째 겹에서 내는 평균제곱오차입니다.

    약속
        - 모든 후보를 split을 처음 불렀을 때 받은 겹으로 잽니다.
        - 표의 행은 lams의 순서를, 열은 받은 겹의 순서를 따릅니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: fit_shrunk_mean은 (학습 자료의 y 평균) / (1 + λ)로 예측합니다. ShiftingSplit은
    처음에는 적힌 겹을 주고, 그 뒤로는 부를 때마다 행 번호를 하나씩 밀어서 줍니다.
    λ = 1이면 첫 겹은 예측이 3이라 오차가 (9 + 1) / 2 = 5입니다.
        >>> from grader.toolkit import ShiftingSplit, fit_shrunk_mean
        >>> X, y = np.zeros((3, 1)), np.array([0.0, 4.0, 6.0])
        >>> cv_curve(fit_shrunk_mean, X, y, [1.0, 0.0], ShiftingSplit([[0, 1], [2]]))
        array([[ 5., 25.],
               [20., 16.]])
    """
    raise NotImplementedError
