"""3강 · 최소제곱"""

import numpy as np


def least_squares(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """‖Xw − y‖²을 가장 작게 하는 w를 정규방정식으로 구합니다. X의 열은 서로 독립입니다.

    >>> least_squares(np.array([[1.0], [1.0]]), np.array([1.0, 3.0]))
    array([2.])
    """
    raise NotImplementedError
