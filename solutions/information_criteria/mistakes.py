import numpy as np


def _hat(X, penalty):
    return X @ np.linalg.solve(X.T @ X + penalty * np.eye(X.shape[1]), X.T)


def _criteria(
    X,
    y,
    lams,
    *,
    rows=None,
    rows_of_df=None,
    count=np.trace,
    misfit=lambda rss, n, df: n * np.log(rss / n),
    prices=None,
):
    n = len(y)
    df = np.array([count(_hat(X, (rows_of_df or rows or n) * lam)) for lam in lams])
    rss = np.array([np.sum((y - _hat(X, (rows or n) * lam) @ y) ** 2) for lam in lams])
    return df, *(misfit(rss, n, df) + price * df for price in prices or (2, np.log(n)))


def penalty_not_scaled(X, y, lams):
    """XᵀX에 λI를 그대로 더한 것 같습니다.
    이 강의의 릿지는 XᵀX/n에 λI를 더합니다. XᵀX에 더한다면 nλI입니다."""
    return _criteria(X, y, lams, rows=1)


def penalty_not_scaled__in_df(X, y, lams):
    return _criteria(X, y, lams, rows_of_df=1)


def penalty_of_fewer_rows(X, y, lams):
    """벌점으로 (n−1)λ를 쓴 것 같습니다.
    그것은 한 행을 빼고 학습할 때의 벌점입니다. 정보기준은 n행 모두로 학습하므로 nλ입니다."""
    return _criteria(X, y, lams, rows=len(y) - 1)


def hat_not_divided_by_n(X, y, lams):
    """H를 만들 때 우변 Xᵀy/n의 1/n을 빠뜨린 것 같습니다.
    그러면 df가 n배가 됩니다. λ = 0일 때 df가 열의 수와 같은지 확인하세요."""
    return _criteria(X, y, lams, count=lambda hat: len(y) * np.trace(hat))


def hat_not_divided_by_n__predictions_too(X, y, lams):
    n = len(y)
    rss = np.array([np.sum((y - n * _hat(X, n * lam) @ y) ** 2) for lam in lams])
    return _criteria(
        X, y, lams, count=lambda hat: n * np.trace(hat), misfit=lambda *_: n * np.log(rss / n)
    )


def counts_columns(X, y, lams):
    """유효 자유도 자리에 열의 수 p를 쓴 것 같습니다.
    그것은 λ = 0일 때의 값입니다. λ가 커져 계수가 줄어들면 유효 자유도도 줄어듭니다."""
    return _criteria(X, y, lams, count=lambda hat: X.shape[1])


def counts_columns__in_the_criteria(X, y, lams):
    return _criteria(X, y, lams)[0], *counts_columns(X, y, lams)[1:]


def not_the_trace(X, y, lams):
    """유효 자유도를 H의 대각 성분의 합이 아닌 값으로 구한 것 같습니다.
    모든 칸의 합이나 대각의 평균이 아니라 np.trace(H)입니다. 정수로 반올림하지도 않습니다."""
    return _criteria(X, y, lams, count=np.sum)


def not_the_trace__mean(X, y, lams):
    return _criteria(X, y, lams, count=lambda hat: np.diag(hat).mean())


def not_the_trace__rounded(X, y, lams):
    return _criteria(X, y, lams, count=lambda hat: np.round(np.trace(hat)))


def extra_parameter(X, y, lams):
    """모수의 수에 1을 더한 것 같습니다.
    절편이나 잡음의 분산을 따로 세는 책도 있지만, 여기서는 H의 대각 성분의 합만 셉니다."""
    return _criteria(X, y, lams, count=lambda hat: np.trace(hat) + 1)


def extra_parameter__in_the_criteria(X, y, lams):
    return _criteria(X, y, lams)[0], *extra_parameter(X, y, lams)[1:]


def error_not_a_mean(X, y, lams):
    """로그 안에 평균제곱오차가 아닌 값을 넣은 것 같습니다.
    잔차의 제곱합을 n으로 나눠 넣습니다. 제곱합 그대로도, n − df로 나눈 값도 아닙니다."""
    return _criteria(X, y, lams, misfit=lambda rss, n, df: n * np.log(rss))


def error_not_a_mean__unbiased(X, y, lams):
    return _criteria(X, y, lams, misfit=lambda rss, n, df: n * np.log(rss / (n - df)))


def first_term_incomplete(X, y, lams):
    """첫 항 n·ln(학습 오차)에서 n이나 로그를 빠뜨린 것 같습니다.
    학습 오차에 로그를 씌운 뒤 행의 수를 곱하세요."""
    return _criteria(X, y, lams, misfit=lambda rss, n, df: np.log(rss / n))


def first_term_incomplete__no_log(X, y, lams):
    return _criteria(X, y, lams, misfit=lambda rss, n, df: rss)


def likelihood_constants(X, y, lams):
    """정규분포의 로그우도에 들어 있는 상수까지 더한 것 같습니다.
    후보의 순위는 같지만 값이 달라집니다. 이 문제의 식에는 n·ln(2π)와 n이 없습니다."""
    return _criteria(X, y, lams, misfit=lambda rss, n, df: n * (np.log(2 * np.pi * rss / n) + 1))


def other_logarithm(X, y, lams):
    """밑이 10이나 2인 로그를 쓴 것 같습니다.
    ln은 자연로그이고 numpy에서는 np.log입니다."""
    prices = 2, np.log10(len(y))
    return _criteria(X, y, lams, misfit=lambda rss, n, df: n * np.log10(rss / n), prices=prices)


def other_logarithm__base_two(X, y, lams):
    prices = 2, np.log2(len(y))
    return _criteria(X, y, lams, misfit=lambda rss, n, df: n * np.log2(rss / n), prices=prices)


def wrong_prices(X, y, lams):
    """df에 곱하는 수가 다릅니다.
    AIC는 2를, BIC는 ln(n)을 곱합니다. n은 열이 아니라 행의 수이고, 돌려줄 순서는 (df, aic, bic)입니다."""
    return _criteria(X, y, lams, prices=(np.log(len(y)), 2))


def wrong_prices__columns(X, y, lams):
    return _criteria(X, y, lams, prices=(2, np.log(X.shape[1])))


def wrong_prices__doubled(X, y, lams):
    return _criteria(X, y, lams, prices=(2, 2 * np.log(len(y))))


def lams_sorted(X, y, lams):
    """값을 λ가 작은 것부터 늘어놓은 것 같습니다.
    lams에 적힌 순서 그대로 돌려주세요."""
    return _criteria(X, y, sorted(lams))
