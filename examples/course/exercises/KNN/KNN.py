"""1강 · k-최근접 이웃"""

import numpy as np


class KNN:
    """유클리드 거리로 가장 가까운 k개 행의 다수결로 예측합니다.

    >>> model = KNN(1).fit(np.array([[0.0], [4.0]]), np.array(["고양이", "개"]))
    >>> model.predict(np.array([[3.0]]))
    array(['개'], dtype='<U3')
    """

    def __init__(self, k: int) -> None:
        self.k = k

    def fit(self, X: np.ndarray, y: np.ndarray) -> "KNN":
        """자료를 기억하고 self를 돌려줍니다. y의 라벨을 중복 없이 정렬해 classes_에 담습니다.

        행이 k개보다 적으면 ValueError를 냅니다.
        """
        raise NotImplementedError

    def predict(self, X: np.ndarray) -> np.ndarray:
        """행마다의 라벨을 배열로 돌려줍니다. 거리나 표 수가 같은 경우는 나오지 않습니다."""
        raise NotImplementedError
