import numpy as np


class KNN:
    def __init__(self, k):
        self.k = k

    def fit(self, X, y):
        if len(X) < self.k:
            raise ValueError("fewer rows than k")
        self.classes_, self._codes = np.unique(y, return_inverse=True)
        self._rows = X
        return self

    def predict(self, X):
        distances = np.linalg.norm(X[:, None] - self._rows, axis=2)
        nearest = self._codes[distances.argsort(axis=1)[:, : self.k]]
        return self.classes_[[np.bincount(codes).argmax() for codes in nearest]]
