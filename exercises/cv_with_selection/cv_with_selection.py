"""212강 확인 4-1 · 겹 안에서 변수 고르기

질문: 변수 선택은 언제 해야 합니까?

전체 자료로 변수를 먼저 고르면 시험지의 답을 미리 본 셈이 됩니다(자료 누출, data
leakage). 변수 선택은 전처리가 아니라 학습의 일부이므로, 겹(fold)마다 학습 행만
보고 다시 골라야 합니다.
"""

from collections.abc import Callable

import numpy as np


def cv_with_selection(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    folds: list[np.ndarray],
    m: int,
) -> float:
    """겹마다 변수 m개를 새로 골라 학습했을 때의 교차검증 오차를 돌려줍니다.

    인자
        fit: predict = fit(X, y)로 학습합니다. predict에는 학습 때와 같은 열을 같은
            순서로 줍니다. 학습할 때 행과 열의 순서는 결과에 영향이 없습니다.
        X: 모양 (n, p).  y: 모양 (n,).  정수 배열일 수도 있습니다.
        folds: 정수 배열 둘 이상의 리스트. 배열 하나가 한 겹의 시험 행 번호입니다.
            모든 행이 꼭 한 겹에 들어 있고, 빈 겹은 없습니다.
        m: 남길 열의 수 (1 ≤ m ≤ p)

    돌려줄 값: 실수 하나

    약속
        - 한 겹의 학습 행은 나머지 겹의 행입니다. 열 j의 점수는 X[i, j] × (y[i] − ȳ)를
          학습 행 i에 대해 모두 더한 값의 절댓값이고, ȳ도 학습 행만의 평균입니다.
          상관계수와 달리 열의 표준편차로 나누지 않습니다.
        - 점수가 큰 m개 열만 남깁니다. m등과 그다음 열이 동점인 경우는 없습니다.
        - 남긴 열의 원래 값과 원래의 y로 학습하고, 그 겹에서 평균제곱오차를 잽니다.
        - 겹의 크기가 서로 달라도 겹별 오차를 가중치 없이 평균 냅니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: fit_row_sum은 남긴 열의 합으로 예측합니다. 첫 겹은 2, 3번 행으로 학습합니다.
    두 열의 점수가 0과 4라 1번 열을 남기고, 오차는 (4 + 0) / 2 = 2입니다. 둘째 겹은
    점수가 1과 0이라 0번 열을 남기고, 오차는 (9 + 1) / 2 = 5입니다.
        >>> from grader.toolkit import fit_row_sum
        >>> X = np.array([[1.0, 0.0], [0.0, 0.0], [1.0, 0.0], [1.0, 2.0]])
        >>> y, folds = np.array([2.0, 0.0, 4.0, 0.0]), [np.array([0, 1]), np.array([2, 3])]
        >>> cv_with_selection(fit_row_sum, X, y, folds, 1)
        3.5
    """
    raise NotImplementedError
