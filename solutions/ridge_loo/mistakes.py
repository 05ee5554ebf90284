import numpy as np


def _hat(X, penalty):
    return X @ np.linalg.solve(X.T @ X + penalty * np.eye(X.shape[1]), X.T)


def _loo(X, y, lam, *, rows=None, rows_of_fit=None, error=lambda r, h: np.mean((r / (1 - h)) ** 2)):
    rows = rows or len(y) - 1
    leverages = np.diag(_hat(X, rows * lam))
    return error(y - _hat(X, (rows_of_fit or rows) * lam) @ y, leverages), leverages


def penalty_of_n_rows(X, y, lam):
    """벌점으로 (n−1)λ가 아니라 nλ를 쓴 것 같습니다.
    한 행을 뺀 학습은 n−1개의 행으로 합니다. 예측과 지렛대 모두 그 벌점으로 구해야 다시 학습한 값과 똑같아집니다."""
    return _loo(X, y, lam, rows=len(y))


def penalty_of_n_rows__in_the_fit(X, y, lam):
    return _loo(X, y, lam, rows_of_fit=len(y))


def penalty_of_n_rows__in_the_leverages(X, y, lam):
    return _loo(X, y, lam)[0], penalty_of_n_rows(X, y, lam)[1]


def penalty_of_n_rows__in_the_error(X, y, lam):
    return penalty_of_n_rows(X, y, lam)[0], _loo(X, y, lam)[1]


def penalty_not_scaled(X, y, lam):
    """XᵀX에 λI를 그대로 더한 것 같습니다.
    그것은 scikit-learn의 alpha입니다. 이 강의의 λ에는 학습하는 행의 수 n−1을 곱합니다."""
    return _loo(X, y, lam, rows=1)


def penalty_not_scaled__in_the_error(X, y, lam):
    return penalty_not_scaled(X, y, lam)[0], _loo(X, y, lam)[1]


def penalty_on_every_cell(X, y, lam):
    """벌점을 XᵀX의 모든 칸에 더한 것 같습니다.
    행렬에 수를 더하면 모든 칸에 더해집니다. np.eye(p)를 곱해 대각에만 더하세요."""
    hat = X @ np.linalg.inv(X.T @ X + (len(y) - 1) * lam) @ X.T
    return np.mean(((y - hat @ y) / (1 - np.diag(hat))) ** 2), np.diag(hat)


def training_error(X, y, lam):
    """잔차를 1 − hᵢᵢ로 나누지 않은 것 같습니다.
    그대로 제곱해 평균 내면 학습 오차입니다. 행이 자기 예측을 끌어당긴 만큼을 되돌려야 합니다."""
    return _loo(X, y, lam, error=lambda r, h: np.mean(r**2))


def divisor_not_squared(X, y, lam):
    """잔차만 제곱하고 1 − hᵢᵢ는 제곱하지 않은 것 같습니다.
    먼저 나누고, 그 몫을 통째로 제곱하세요."""
    return _loo(X, y, lam, error=lambda r, h: np.mean(r**2 / (1 - h)))


def wrong_correction(X, y, lam):
    """지렛대로 잔차를 고치는 식이 다릅니다.
    행을 빼면 잔차가 커집니다. 1 − hᵢᵢ를 곱하거나 다른 값으로 나누지 말고 1 − hᵢᵢ로 나누세요."""
    return _loo(X, y, lam, error=lambda r, h: np.mean((r * (1 - h)) ** 2))


def wrong_correction__plus(X, y, lam):
    return _loo(X, y, lam, error=lambda r, h: np.mean((r / (1 + h)) ** 2))


def wrong_correction__square_inside(X, y, lam):
    return _loo(X, y, lam, error=lambda r, h: np.mean(r**2 / (1 - h**2)))


def mean_leverage(X, y, lam):
    """모든 행에 지렛대의 평균을 쓴 것 같습니다.
    그것은 일반화 교차검증(GCV)이라는 근사입니다. 잔차마다 그 행의 지렛대를 쓰세요."""
    return _loo(X, y, lam, error=lambda r, h: np.mean(r**2) / (1 - h.mean()) ** 2)


def not_averaged_over_n(X, y, lam):
    """제곱오차의 합을 n으로 나누지 않은 것 같습니다.
    학습은 n−1개의 행으로 하지만 시험은 n개의 행이 한 번씩 봅니다. n개의 평균을 내세요."""
    return _loo(X, y, lam, error=lambda r, h: np.sum((r / (1 - h)) ** 2))


def not_averaged_over_n__one_fewer(X, y, lam):
    return _loo(X, y, lam, error=lambda r, h: np.sum((r / (1 - h)) ** 2) / (len(r) - 1))


def leverages_without_penalty(X, y, lam):
    """지렛대를 벌점이 없는 회귀의 모자 행렬에서 구한 것 같습니다.
    벌점은 행이 자기 예측을 끌어당기는 힘도 줄입니다. 예측에 쓴 것과 같은 H의 대각을 쓰세요."""
    leverages = np.diag(_hat(X, 0))
    return _loo(X, y, lam, error=lambda r, _: np.mean((r / (1 - leverages)) ** 2))[0], leverages


def whole_hat_matrix(X, y, lam):
    """지렛대 자리에 H 전체를 돌려준 것 같습니다.
    필요한 것은 대각 성분 n개입니다. np.diag로 꺼내세요."""
    return _loo(X, y, lam)[0], _hat(X, (len(y) - 1) * lam)
