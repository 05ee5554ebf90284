"""2강 · 모든 쌍의 거리"""

import numpy as np


def pairwise_distances(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    """[i, j]가 A[i]와 B[j]의 유클리드 거리인 배열을 돌려줍니다. 모양은 (n, d)와 (m, d)입니다.

    실제 크기(500 × 3072)에서도 빨라야 합니다. ‖a − b‖²을 전개해 보세요.

    >>> pairwise_distances(np.array([[0.0, 0.0]]), np.array([[3.0, 4.0], [0.0, 1.0]]))
    array([[5., 1.]])
    """
    raise NotImplementedError
