import numpy as np


class nearest_only:
    """가장 가까운 한 행만 본 것 같습니다.
    가까운 k개 행의 라벨을 세어 가장 많은 것을 고르세요."""

    def __init__(self, k):
        self.k = k

    def fit(self, X, y):
        if len(X) < self.k:
            raise ValueError
        self.X, self.y, self.classes_ = X, y, np.unique(y)
        return self

    def predict(self, X):
        return self.y[((X[:, None] - self.X) ** 2).sum(axis=2).argmin(axis=1)]
