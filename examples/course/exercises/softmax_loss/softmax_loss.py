"""1강 · 소프트맥스 손실과 기울기"""

import numpy as np


def softmax_loss(W: np.ndarray, X: np.ndarray, y: np.ndarray) -> tuple[float, np.ndarray]:
    """평균 교차 엔트로피와, 그것을 W로 미분한 기울기를 (loss, gradient)로 돌려줍니다.

    W는 모양 (d, c), X는 모양 (n, d)이고 y에는 0부터 c-1까지의 정답 번호가 n개 있습니다.
    점수 X @ W가 아주 커도 넘치지 않아야 합니다. 실제 크기(500 × 3072)의 입력도 넣습니다.

    >>> loss, gradient = softmax_loss(np.zeros((1, 2)), np.array([[1.0]]), np.array([0]))
    >>> round(loss, 4), gradient
    (0.6931, array([[-0.5,  0.5]]))
    """
    raise NotImplementedError
