"""218강 심화 6 · 숲과 선형 모형 견주기

질문: 언제 랜덤포레스트를 첫 후보로 삼고, 언제 삼지 말아야 합니까?

숲(랜덤포레스트)과 선형 모형 가운데 어느 쪽이 나은지는 자료에 따라, 또 어디를
예측하느냐에 따라 다릅니다. 시험 오차를 숫자 하나로 뭉뚱그리면 이 차이가 묻히므로, 학습
범위의 안과 밖으로 나눠 두 모형을 견줍니다.
"""

from collections.abc import Callable

import numpy as np


def forest_vs_linear(
    fit_forest: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
) -> np.ndarray:
    """숲과 선형 모형의 시험 오차를 학습 범위의 안과 밖에서 따로 재어 돌려줍니다.

    인자
        fit_forest: predict = fit_forest(X, y)로 숲을 학습합니다. predict(X)는 모양
            (len(X),)의 예측을 줍니다.
        X: 모양 (n, p).  y: 모양 (n,). 두 모형의 학습 자료입니다.
        X_test: 모양 (m, p).  y_test: 모양 (m,). 시험 자료입니다.

    돌려줄 값: 평균제곱오차를 담은 모양 (2, 2)인 배열
        [[숲의 범위 안 오차,        숲의 범위 밖 오차],
         [선형 모형의 범위 안 오차, 선형 모형의 범위 밖 오차]]

    약속
        - 선형 모형은 직접 학습합니다. 절편이 있고 벌점(penalty)은 없는 최소제곱이며, 해는
          늘 하나로 정해집니다.
        - 모든 열의 값이 X에서 그 열의 최솟값 이상, 최댓값 이하인 시험 행이 범위 안입니다.
          한 열이라도 벗어나면 범위 밖입니다.
        - 시험 행이 하나도 없는 쪽의 오차는 nan입니다.
        - X, y, X_test, y_test는 정수 배열일 수도 있습니다.
        - 인자로 받은 배열은 바꾸지 않습니다.

    예: 숲 자리에 한 번만 자르는 나무 fit_stump를 넣었습니다. 나무는 x ≤ 1이면 1을,
    아니면 5를 내놓고, 선형 모형은 1 + 2x입니다. x = 2는 범위 안, x = 4는 범위 밖입니다.
        >>> from grader.toolkit import fit_stump
        >>> X, y = np.array([[0.0], [2.0]]), np.array([1.0, 5.0])
        >>> X_test, y_test = np.array([[2.0], [4.0]]), np.array([6.0, 9.0])
        >>> np.round(forest_vs_linear(fit_stump, X, y, X_test, y_test), 6)
        array([[ 1., 16.],
               [ 1.,  0.]])
    """
    raise NotImplementedError
