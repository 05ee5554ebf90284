import numpy as np

CONCEPT = ["counts_columns", "not_the_trace", "first_term_incomplete"]
EDGES = ["lams_sorted"]


def _on_the_diagonal(X, penalty):
    return X.T @ X + penalty * np.eye(X.shape[1])


def _on_every_cell(X, penalty):
    return X.T @ X + penalty


def _answer(
    X,
    y,
    lams,
    *,
    rows=None,
    rows_of_df=None,
    penalise=_on_the_diagonal,
    penalise_the_fit=None,
    hat_factor=1,
    fit_factor=1,
    count=np.trace,
    charged=lambda df: df,
    loss=lambda residuals, w, lam: np.sum(residuals**2),
    divisor=lambda n, df: n,
    log=np.log,
    misfit=lambda n, errors, log: n * log(errors),
    aic_price=2,
    bic_price=None,
):
    n, df, errors = len(y), [], []
    for lam in lams:
        w = np.linalg.solve((penalise_the_fit or penalise)(X, (rows or n) * lam), X.T @ y)
        matrix = penalise(X, (rows_of_df or rows or n) * lam)
        hat = hat_factor * X @ np.linalg.solve(matrix, X.T)  # step: 모자 행렬 H
        freedom = count(hat)  # step: 유효 자유도
        fitted = fit_factor * X @ w  # step: 예측 ŷ
        error = loss(y - fitted, w, lam) / divisor(n, freedom)  # step: 학습 오차
        df.append(freedom)
        errors.append(error)
    df = np.array(df)
    first_term = misfit(n, np.array(errors), log)  # step: n·ln(학습 오차)
    prices = aic_price, log(n) if bic_price is None else bic_price
    return df, *(first_term + price * charged(df) for price in prices)


def penalty_not_scaled(X, y, lams):
    """XᵀX에 λI를 그대로 더한 것 같습니다.
    이 강의의 릿지는 XᵀX/n에 λI를 더합니다. XᵀX에 더한다면 nλI입니다."""
    return _answer(X, y, lams, rows=1)


def penalty_not_scaled__in_df(X, y, lams):
    return _answer(X, y, lams, rows_of_df=1)


def penalty_not_scaled__in_the_fit(X, y, lams):
    return _answer(X, y, lams, rows=1, rows_of_df=len(y))


def penalty_of_fewer_rows(X, y, lams):
    """벌점으로 (n−1)λ를 쓴 것 같습니다.
    그것은 한 행을 빼고 학습할 때의 벌점입니다. 정보기준은 n행 모두로 학습하므로 nλ입니다."""
    return _answer(X, y, lams, rows=len(y) - 1)


def penalty_scaled_twice(X, y, lams):
    """벌점이 n배 큽니다.
    XᵀX/n에는 λI를, XᵀX에는 nλI를 더합니다. 두 식을 섞지 마세요."""
    return _answer(X, y, lams, rows=len(y) ** 2)


def penalty_on_every_cell(X, y, lams):
    """벌점을 XᵀX의 모든 칸에 더한 것 같습니다.
    벌점은 대각에만 더합니다. 행렬에 수 하나를 더하면 모든 칸에 더해집니다."""
    return _answer(X, y, lams, penalise=_on_every_cell)


def penalty_on_every_cell__in_the_fit(X, y, lams):
    return _answer(X, y, lams, penalise_the_fit=_on_every_cell)


def penalties_pile_up(X, y, lams):
    """앞 후보의 λ가 뒤 후보의 벌점에 쌓이는 것 같습니다.
    후보마다 벌점이 없는 XᵀX에서 새로 시작합니다.
    if `+=`: 배열에 +=를 쓰면 그 배열이 바뀐 채로 다음 후보에 넘어갑니다."""
    return _answer(X, y, np.cumsum(lams))


def hat_not_divided_by_n(X, y, lams):
    """df가 n배로 나옵니다. H에 들어갈 1/n이 빠진 것 같습니다.
    릿지의 식은 우변도 Xᵀy/n입니다. λ = 0일 때 df가 열의 수와 같은지 확인하세요."""
    return _answer(X, y, lams, hat_factor=len(y))


def hat_not_divided_by_n__predictions_too(X, y, lams):
    return _answer(X, y, lams, hat_factor=len(y), fit_factor=len(y))


def counts_columns(X, y, lams):
    """유효 자유도 자리에 열의 수 p를 쓴 것 같습니다.
    그것은 λ = 0일 때의 값입니다. λ가 커져 계수가 줄어들면 유효 자유도도 줄어듭니다."""
    return _answer(X, y, lams, count=lambda hat: X.shape[1])


def counts_columns__in_the_criteria(X, y, lams):
    return _answer(X, y, lams, charged=lambda df: X.shape[1])


def not_the_trace(X, y, lams):
    """유효 자유도를 H의 대각 성분의 합이 아닌 값으로 구한 것 같습니다.
    대각 성분 n개만 더하고, 그 합을 나누거나 반올림하지 않고 그대로 씁니다."""
    return _answer(X, y, lams, count=np.sum)


def not_the_trace__mean(X, y, lams):
    return _answer(X, y, lams, count=lambda hat: np.diag(hat).mean())


def not_the_trace__rounded(X, y, lams):
    return _answer(X, y, lams, count=lambda hat: np.round(np.trace(hat)))


def extra_parameter(X, y, lams):
    """모수의 수에 1을 더한 것 같습니다.
    절편이나 잡음의 분산을 따로 세는 책도 있지만, 여기서는 H의 대각 성분의 합만 셉니다."""
    return _answer(X, y, lams, count=lambda hat: np.trace(hat) + 1)


def extra_parameter__in_the_criteria(X, y, lams):
    return _answer(X, y, lams, charged=lambda df: df + 1)


def error_not_a_mean(X, y, lams):
    """로그 안에 평균제곱오차가 아닌 값을 넣은 것 같습니다.
    학습 오차는 잔차의 제곱합을 행의 수 n으로 나눈 값입니다."""
    return _answer(X, y, lams, divisor=lambda n, df: 1)


def error_not_a_mean__unbiased(X, y, lams):
    return _answer(X, y, lams, divisor=lambda n, df: n - df)


def error_not_a_mean__one_fewer(X, y, lams):
    return _answer(X, y, lams, divisor=lambda n, df: n - 1)


def error_not_a_mean__root(X, y, lams):
    return _answer(X, y, lams, misfit=lambda n, errors, log: n * log(np.sqrt(errors)))


def error_not_a_mean__absolute(X, y, lams):
    return _answer(X, y, lams, loss=lambda residuals, w, lam: np.abs(residuals).sum())


def error_with_the_penalty(X, y, lams):
    """학습 오차에 릿지의 벌점 λ‖w‖²까지 넣은 것 같습니다.
    로그 안에는 y와 ŷ의 평균제곱오차만 넣습니다."""
    return _answer(
        X, y, lams, loss=lambda residuals, w, lam: residuals @ residuals + len(y) * lam * w @ w
    )


def first_term_incomplete(X, y, lams):
    """첫 항 n·ln(학습 오차)에서 n이나 로그를 빠뜨린 것 같습니다.
    학습 오차에 로그를 씌운 뒤 행의 수를 곱하세요."""
    return _answer(X, y, lams, misfit=lambda n, errors, log: log(errors))


def first_term_incomplete__no_log(X, y, lams):
    return _answer(X, y, lams, misfit=lambda n, errors, log: n * errors)


def likelihood_constants(X, y, lams):
    """정규분포의 로그우도에 들어 있는 상수까지 더한 것 같습니다.
    후보의 순위는 같지만 값이 달라집니다. 이 문제의 식에는 n·ln(2π)와 n이 없습니다."""
    return _answer(X, y, lams, misfit=lambda n, errors, log: n * (log(2 * np.pi * errors) + 1))


def other_logarithm(X, y, lams):
    """밑이 10이나 2인 로그를 쓴 것 같습니다.
    ln은 자연로그이고 numpy에서는 np.log입니다."""
    return _answer(X, y, lams, log=np.log10)


def other_logarithm__base_two(X, y, lams):
    return _answer(X, y, lams, log=np.log2)


def wrong_prices(X, y, lams):
    """df에 곱하는 수가 다릅니다.
    AIC는 2를, BIC는 ln(n)을 곱합니다. n은 열이 아니라 행의 수이고, 돌려줄 순서는 (df, aic, bic)입니다."""
    return _answer(X, y, lams, aic_price=np.log(len(y)), bic_price=2)


def wrong_prices__columns(X, y, lams):
    return _answer(X, y, lams, bic_price=np.log(X.shape[1]))


def wrong_prices__doubled(X, y, lams):
    return _answer(X, y, lams, bic_price=2 * np.log(len(y)))


def wrong_prices__aic_once(X, y, lams):
    return _answer(X, y, lams, aic_price=1)


def lams_sorted(X, y, lams):
    """값을 λ가 작은 것부터 늘어놓은 것 같습니다.
    lams에 적힌 순서 그대로 돌려주세요."""
    return _answer(X, y, sorted(lams))
