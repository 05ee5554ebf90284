import numpy as np


def _answer(W, X, y, *, shift=1, rows=len):
    scores = X @ W  # step: 점수
    shifted = scores - shift * scores.max(axis=1, keepdims=True)
    totals = np.exp(shifted).sum(axis=1)
    loss = np.mean(np.log(totals) - shifted[np.arange(len(y)), y])
    chances = np.exp(shifted) / totals[:, None]  # step: 확률
    return loss, X.T @ (chances - np.eye(W.shape[1])[y]) / rows(y)


def gradient_not_averaged(W, X, y):
    """기울기를 행의 수로 나누지 않은 것 같습니다.
    손실이 평균이면 기울기도 평균입니다."""
    return _answer(W, X, y, rows=lambda y: 1)


def overflows(W, X, y):
    """점수가 크면 exp가 넘칩니다.
    한 행의 점수에서 같은 수를 빼도 확률은 그대로입니다."""
    return _answer(W, X, y, shift=0)
