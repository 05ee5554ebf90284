"""3강 · scikit-learn으로 하는 교차검증"""

import numpy as np


def cv_accuracy(X: np.ndarray, y: np.ndarray, k: int, folds: int) -> float:
    """이웃이 k개인 KNeighborsClassifier의 교차검증 정확도(겹별 정확도의 평균)를 돌려줍니다.

    겹은 KFold(folds)처럼 섞지 않고 차례로 나눕니다. 열은 겹마다 학습 행만으로 표준화합니다.

    >>> X = np.array([[0.0], [9.0], [1.0], [8.0]])
    >>> cv_accuracy(X, np.array([0, 1, 0, 1]), 1, 2)
    1.0
    """
    raise NotImplementedError
