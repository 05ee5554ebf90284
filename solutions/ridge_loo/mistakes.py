import numpy as np

CONCEPT = ["training_error", "mean_leverage", "penalty_of_n_rows", "leverages_without_penalty"]


def _on_the_diagonal(X, penalty):
    return X.T @ X + penalty * np.eye(X.shape[1])


def _on_every_cell(X, penalty):
    return X.T @ X + penalty


def _by_inverse(X, matrix):
    return X @ np.linalg.inv(matrix) @ X.T


def _answer(
    X,
    y,
    lam,
    *,
    rows=None,
    fit_rows=None,
    returned_rows=None,
    penalise=_on_the_diagonal,
    solve=lambda X, matrix: X @ np.linalg.solve(matrix, X.T),
    correct=lambda y, fitted, h: (y - fitted) / (1 - h),
    loss=lambda left_out, h: left_out**2,
    average=np.mean,
    returned=np.diag,
):
    """λ is multiplied by `rows`, unless the predictions or the returned H have their own."""

    def hat_of(own_rows):
        return hat if own_rows is None else solve(X, penalise(X, own_rows * lam))

    matrix = penalise(X, (len(y) - 1 if rows is None else rows) * lam)  # step: 벌점을 더한 XᵀX
    hat = solve(X, matrix)  # step: 모자 행렬 H
    leverages = np.diag(hat)  # step: 지렛대
    fitted = hat_of(fit_rows) @ y  # step: 예측 ŷ
    left_out = correct(y, fitted, leverages)  # step: 행을 뺐을 때의 잔차
    losses = loss(left_out, leverages)  # step: 행마다의 제곱오차
    return average(losses), returned(hat_of(returned_rows))


def penalty_of_n_rows(X, y, lam):
    """벌점으로 (n−1)λ가 아니라 nλ를 쓴 것 같습니다.
    한 행을 뺀 학습은 n−1개의 행으로 합니다. 예측과 지렛대 모두 그 벌점으로 구해야 다시 학습한 값과 똑같아집니다."""
    return _answer(X, y, lam, rows=len(y))


def penalty_of_n_rows__in_the_fit(X, y, lam):
    return _answer(X, y, lam, fit_rows=len(y))


def penalty_of_n_rows__in_the_leverages(X, y, lam):
    return _answer(X, y, lam, returned_rows=len(y))


def penalty_of_n_rows__in_the_error(X, y, lam):
    return _answer(X, y, lam, rows=len(y), returned_rows=len(y) - 1)


def penalty_not_scaled(X, y, lam):
    """XᵀX에 λI를 그대로 더한 것 같습니다.
    그것은 scikit-learn의 alpha입니다. 이 강의의 λ에는 학습하는 행의 수 n−1을 곱합니다."""
    return _answer(X, y, lam, rows=1)


def penalty_not_scaled__in_the_error(X, y, lam):
    return _answer(X, y, lam, rows=1, returned_rows=len(y) - 1)


def penalty_not_scaled__in_the_leverages(X, y, lam):
    return _answer(X, y, lam, returned_rows=1)


def penalty_of_columns(X, y, lam):
    """λ에 곱하는 수를 행이 아니라 열의 수로 정한 것 같습니다.
    벌점 (n−1)λ의 n은 X의 행 수입니다."""
    return _answer(X, y, lam, rows=X.shape[1] - 1)


def penalty_of_columns__all(X, y, lam):
    return _answer(X, y, lam, rows=X.shape[1])


def penalty_without_brackets(X, y, lam):
    """벌점으로 (n−1)λ가 아니라 n − λ를 쓴 것 같습니다.
    λ는 n−1 전체에 곱합니다."""
    return _answer(X, y, lam, penalise=lambda X, _: _on_the_diagonal(X, len(X) - lam))


def penalty_ignored(X, y, lam):
    """λ가 무엇이든 벌점이 없는 회귀의 값이 나옵니다.
    XᵀX의 대각에 (n−1)λ를 더해야 릿지입니다."""
    return _answer(X, y, lam, rows=0)


def penalty_on_every_cell(X, y, lam):
    """벌점을 XᵀX의 모든 칸에 더한 것 같습니다.
    벌점은 대각에만 더합니다. 행렬에 수 하나를 더하면 모든 칸에 더해집니다."""
    return _answer(X, y, lam, penalise=_on_every_cell, solve=_by_inverse)


def penalty_on_every_cell__solved(X, y, lam):
    return _answer(X, y, lam, penalise=_on_every_cell)


def identity_of_rows(X, y, lam):
    """행과 열의 수가 다르면 행렬의 크기가 맞지 않아 멈춥니다.
    XᵀX와 거기에 더하는 단위행렬은 p × p이고, H는 n × n입니다."""
    return _answer(
        X, y, lam, penalise=lambda X, penalty: X.T @ X + penalty * np.eye(len(X)), solve=_by_inverse
    )


def training_error(X, y, lam):
    """잔차를 1 − hᵢᵢ로 나누지 않은 것 같습니다.
    그대로 제곱해 평균 내면 학습 오차입니다. 행이 자기 예측을 끌어당긴 만큼을 되돌려야 합니다."""
    return _answer(X, y, lam, correct=lambda y, fitted, h: y - fitted)


def divisor_not_squared(X, y, lam):
    """잔차만 제곱하고 1 − hᵢᵢ는 제곱하지 않은 것 같습니다.
    먼저 나누고, 그 몫을 통째로 제곱하세요."""
    return _answer(X, y, lam, loss=lambda left_out, h: left_out**2 * (1 - h))


def wrong_correction(X, y, lam):
    """지렛대로 잔차를 고치는 식이 다릅니다.
    행을 빼면 잔차가 커집니다. 1 − hᵢᵢ를 곱하거나 다른 값으로 나누지 말고 1 − hᵢᵢ로 나누세요."""
    return _answer(X, y, lam, correct=lambda y, fitted, h: (y - fitted) * (1 - h))


def wrong_correction__plus(X, y, lam):
    return _answer(X, y, lam, correct=lambda y, fitted, h: (y - fitted) / (1 + h))


def wrong_correction__square_inside(X, y, lam):
    return _answer(X, y, lam, correct=lambda y, fitted, h: (y - fitted) / np.sqrt(1 - h**2))


def wrong_correction__by_the_leverage(X, y, lam):
    return _answer(X, y, lam, correct=lambda y, fitted, h: (y - fitted) / h)


def only_prediction_divided(X, y, lam):
    """잔차가 아니라 예측 ŷᵢ만 1 − hᵢᵢ로 나눈 것 같습니다.
    yᵢ − ŷᵢ를 통째로 나눕니다."""
    return _answer(X, y, lam, correct=lambda y, fitted, h: y - fitted / (1 - h))


def mean_leverage(X, y, lam):
    """모든 행에 지렛대의 평균을 쓴 것 같습니다.
    그것은 일반화 교차검증(GCV)이라는 근사입니다. 잔차마다 그 행의 지렛대를 쓰세요."""
    return _answer(X, y, lam, correct=lambda y, fitted, h: (y - fitted) / (1 - h.mean()))


def residuals_not_squared(X, y, lam):
    """행을 뺐을 때의 잔차를 제곱하지 않고 평균 낸 것 같습니다.
    error는 제곱오차의 평균입니다. 행마다 제곱한 뒤에 평균을 냅니다."""
    return _answer(X, y, lam, loss=lambda left_out, h: np.abs(left_out))


def residuals_not_squared__signed(X, y, lam):
    return _answer(X, y, lam, loss=lambda left_out, h: left_out)


def residuals_not_squared__until_averaged(X, y, lam):
    error, leverages = residuals_not_squared__signed(X, y, lam)
    return error**2, leverages


def not_averaged_over_n(X, y, lam):
    """제곱오차의 합을 n으로 나누지 않은 것 같습니다.
    학습은 n−1개의 행으로 하지만 시험은 n개의 행이 한 번씩 봅니다. n개의 평균을 내세요."""
    return _answer(X, y, lam, average=np.sum)


def not_averaged_over_n__one_fewer(X, y, lam):
    return _answer(X, y, lam, average=lambda losses: losses.sum() / (len(losses) - 1))


def root_of_the_error(X, y, lam):
    """제곱오차의 평균에 제곱근을 씌운 것 같습니다.
    error는 제곱오차의 평균 그대로입니다."""
    return _answer(X, y, lam, average=lambda losses: np.sqrt(losses.mean()))


def leverages_without_penalty(X, y, lam):
    """지렛대를 벌점이 없는 회귀의 모자 행렬에서 구한 것 같습니다.
    벌점은 행이 자기 예측을 끌어당기는 힘도 줄입니다. 예측에 쓴 것과 같은 H의 대각을 쓰세요."""
    return _answer(X, y, lam, rows=0, fit_rows=len(y) - 1)


def whole_hat_matrix(X, y, lam):
    """지렛대 자리에 H 전체를 돌려준 것 같습니다.
    필요한 것은 대각 성분 n개입니다."""
    return _answer(X, y, lam, returned=lambda hat: hat)
