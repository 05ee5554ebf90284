import numpy as np


def refitting(X, y, lam):
    n, p = X.shape
    total, leverages = 0.0, []
    for i in range(n):
        A, b = np.delete(X, i, axis=0), np.delete(y, i)
        inverse = np.linalg.inv(A.T @ A / (n - 1) + (lam or 1e-8) * np.eye(p)) / (n - 1)
        total += (y[i] - X[i] @ inverse @ A.T @ b) ** 2
        distance = X[i] @ inverse @ X[i]
        leverages.append(distance / (1 + distance))
    return [total / n, leverages]


def singular_values(X, y, lam):
    U, s, _ = np.linalg.svd(X, full_matrices=False)
    kept = s**2 / (s**2 + (len(y) - 1) * lam)
    leverages = U**2 @ kept
    return np.square((y - U @ (kept * (U.T @ y))) / (1 - leverages)).mean(), leverages


def extra_rows(X, y, lam):
    n, p = X.shape
    Q = np.linalg.qr(np.vstack([X, np.sqrt((n - 1) * lam) * np.eye(p)]))[0][:n]
    leverages = np.einsum("ij,ij->i", Q, Q)
    return np.linalg.norm((y - Q @ Q.T @ y) / (1 - leverages)) ** 2 / n, tuple(leverages)
