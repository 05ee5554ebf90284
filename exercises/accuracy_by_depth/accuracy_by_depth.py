"""12강 · 깊이와 과적합

질문: 나무는 깊을수록 좋습니까?

나무를 깊게 키울수록 학습 자료(강의의 '훈련자료')는 잘 맞힙니다. 하지만 답을 외운 것일
수도 있습니다. 이것이 과적합(overfitting)입니다. 학습에 쓰지 않은 검증 자료에서도 정확도를
재 보면 어느 깊이에서 멈춰야 할지 보입니다.
"""

from collections.abc import Callable

import numpy as np


def accuracy_by_depth(
    fit: Callable[..., Callable[..., np.ndarray]],
    X: np.ndarray,
    y: np.ndarray,
    X_val: np.ndarray,
    y_val: np.ndarray,
    depths: list[int],
) -> tuple[np.ndarray, np.ndarray, int]:
    """깊이마다 학습 정확도와 검증 정확도를 재고, 가장 좋은 깊이를 고릅니다.

    인자
        fit: predict = fit(X, y, depth)로 그 깊이의 나무를 키웁니다. 이렇게 받은
            predict는 함수입니다. predict(X)는 X의 행마다 '1일 확률'을 배열로 줍니다.
        X, y: 학습 자료. 모양은 (n, p)와 (n,)이고, y에는 0과 1이 들어 있습니다.
        X_val, y_val: 검증 자료. 행의 수는 학습 자료와 다를 수 있습니다.
            네 배열 모두 정수 배열일 수도 실수 배열일 수도 있습니다.
        depths: 서로 다른 깊이(0 이상)의 리스트. 정렬되어 있지 않을 수 있습니다.

    돌려줄 값: (train, val, best)
        train, val: 학습 정확도와 검증 정확도를 depths의 순서대로 담은 배열이나 리스트
        best: 검증 정확도가 가장 높은 깊이. 그런 깊이가 여럿이면 가장 얕은 것입니다.

    약속
        - 나무는 학습 자료로만 키우고, 그 한 그루로 두 정확도를 모두 잽니다.
        - 확률이 0.5보다 크면 1, 아니면 0으로 답한 것입니다. 딱 0.5이면 0입니다.
        - 정확도는 답이 라벨과 같은 행의 비율로, 0 이상 1 이하입니다.
        - 인자로 받은 리스트와 배열은 바꾸지 않습니다.

    예: fit_halving_tree는 첫 열의 범위를 depth번 반으로 가릅니다. 깊이 1에서는 확률이
    0과 0.5라 늘 0으로 답합니다. 깊이 2에서는 하나뿐인 1까지 외워 검증에서 틀립니다.
        >>> from grader.toolkit import fit_halving_tree
        >>> X, y = np.array([[0.0], [1.0], [2.0], [3.0]]), np.array([0, 0, 1, 0])
        >>> X_val, y_val = np.array([[0.0], [2.0]]), np.array([0, 0])
        >>> accuracy_by_depth(fit_halving_tree, X, y, X_val, y_val, [1, 2])
        (array([0.75, 1.  ]), array([1. , 0.5]), 1)
    """
    raise NotImplementedError
