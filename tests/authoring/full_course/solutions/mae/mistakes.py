import numpy as np


def signed(y, predictions):
    """절댓값을 씌우지 않은 것 같습니다.
    위아래로 빗나간 것이 서로 지워집니다."""
    return np.mean(y - predictions)


def squared_error(y, predictions):
    """차를 제곱한 것 같습니다.
    이 문제는 절댓값을 씁니다."""
    return np.mean((y - predictions) ** 2)


def summed(y, predictions):
    """더하기만 한 것 같습니다.
    행의 수로 나눠 평균을 내세요."""
    return np.abs(y - predictions).sum()


def median(y, predictions):
    """중앙값을 구한 것 같습니다.
    이 문제는 평균을 씁니다."""
    return np.median(np.abs(y - predictions))
