import numpy as np


def softmax_loss(W, X, y):
    scores = X @ W
    scores = scores - scores.max(axis=1, keepdims=True)
    log_chances = scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))
    is_right = np.eye(W.shape[1])[y]
    loss = -np.sum(is_right * log_chances) / len(y)
    return float(loss), X.T @ (np.exp(log_chances) - is_right) / len(y)
