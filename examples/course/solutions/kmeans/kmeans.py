import numpy as np


def kmeans(X, centres):
    labels = None
    while True:
        nearest = np.linalg.norm(X[:, None] - centres, axis=2).argmin(axis=1)
        if labels is not None and (nearest == labels).all():
            return labels, centres
        labels = nearest
        centres = np.array([X[labels == j].mean(axis=0) for j in range(len(centres))])
