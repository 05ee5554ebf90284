"""예시 답안: 끝나지 않는 함수는 그 문제의 점수만 잃습니다."""


def gini(y):
    ones, i = 0, 0
    while i < len(y):
        ones += y[i]
    return 2 * ones / len(y) * (1 - ones / len(y)) if len(y) else 0.0


def ensemble_variance(rho, sigma2, m):
    return rho * sigma2 + (1 - rho) * sigma2 / m
