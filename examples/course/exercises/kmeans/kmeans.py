"""2강 · k-평균"""

import numpy as np


def kmeans(X: np.ndarray, centres: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """centres에서 시작해 배정이 바뀌지 않을 때까지 되풀이하고 (labels, centres)를 돌려줍니다.

    X는 모양 (n, d), centres는 모양 (k, d)입니다. 비는 군집은 생기지 않습니다.
    군집의 번호와 중심의 순서는 어떻게 매겨도 됩니다.

    >>> labels, centres = kmeans(np.array([[0.0], [2.0], [9.0]]), np.array([[0.0], [2.0]]))
    >>> np.sort(np.ravel(centres))
    array([1., 9.])
    """
    raise NotImplementedError
