from functools import partial
from statistics import NormalDist

import numpy as np


def _quantiles(table, level, *, method="linear", scale=1):
    ends = np.array([1 - level, 1 + level]) / 2 * scale
    return np.quantile(table, ends, axis=0, method=method).T


def _intervals(
    select,
    fit,
    X,
    y,
    samples,
    X_new,
    level,
    *,
    ends=_quantiles,
    rows=lambda drawn: drawn,
    fixed=lambda whole, picks: whole,
    refits=(True, True),
):
    resamples = [(X[rows(drawn)], y[rows(drawn)]) for drawn in samples]
    picks = [select(*data) for data in resamples]
    choices = picks, np.broadcast_to(fixed(select(X, y), picks), len(picks))
    tables = [
        [fit(*(data if refit else (X, y)), lam)(X_new) for data, lam in zip(resamples, lams)]
        for lams, refit in zip(choices, refits)
    ]
    return tuple(ends(np.array(table), level) for table in tables)


def selects_once(*problem):
    """두 구간 모두 원래 자료로 고른 λ를 쓴 것 같습니다.
    reselected에서는 select에도 X, y가 아니라 그 표본을 넘겨야 고르는 단계의 흔들림이 구간에 들어갑니다."""
    fixed = _intervals(*problem)[1]
    return fixed, fixed


def fixed_from_a_resample(*problem):
    """fixed의 λ를 원래 자료가 아니라 붓스트랩 표본에서 얻은 것 같습니다.
    select(X, y)로 한 번 고른 값을 끝까지 씁니다. 반복문 안에서 그 변수를 덮어쓰지 않았는지 확인하세요."""
    return _intervals(*problem, fixed=lambda whole, picks: picks)


def fixed_from_a_resample__first(*problem):
    return _intervals(*problem, fixed=lambda whole, picks: picks[0])


def fixed_from_a_resample__last(*problem):
    return _intervals(*problem, fixed=lambda whole, picks: picks[-1])


def fixed_from_a_resample__mean(*problem):
    return _intervals(*problem, fixed=lambda whole, picks: np.mean(picks))


def fixed_from_a_resample__previous(*problem):
    return _intervals(*problem, fixed=lambda whole, picks: [whole, *picks[:-1]])


def fits_the_original(*problem):
    """붓스트랩 표본이 아니라 원래 자료로 학습한 것 같습니다.
    어느 구간이든 학습은 표본마다 그 표본으로 다시 합니다. fixed에서 고정하는 것은 λ뿐입니다."""
    return _intervals(*problem, refits=(False, False))


def fits_the_original__reselected(*problem):
    return _intervals(*problem, refits=(False, True))


def fits_the_original__fixed(*problem):
    return _intervals(*problem, refits=(True, False))


def repeats_dropped(*problem):
    """여러 번 뽑힌 행을 한 번만 쓴 것 같습니다.
    np.unique나 참·거짓 배열을 거치면 횟수가 사라집니다. 행 번호 배열로 바로 고르세요."""
    return _intervals(*problem, rows=np.unique)


def labels_not_resampled(select, fit, X, y, samples, X_new, level):
    """X만 다시 뽑고 y는 그대로 둔 것 같습니다.
    그러면 행과 라벨의 짝이 어긋납니다. X와 y를 같은 행 번호로 고르세요."""
    callbacks = (lambda X_b, _: select(X_b, y)), (lambda X_b, _, lam: fit(X_b, y, lam))
    return _intervals(*callbacks, X, y, samples, X_new, level)


def wrong_tails(*problem):
    """양쪽 꼬리에서 잘라 낸 비율이 다릅니다.
    가운데에 level을 남기려면 나머지 1 − level을 반씩 나눠 양쪽에서 자릅니다."""
    return _intervals(*problem, ends=lambda table, level: _quantiles(table, 2 * level - 1))


def wrong_tails__level_as_alpha(*problem):
    return _intervals(*problem, ends=lambda table, level: _quantiles(table, 1 - level))


def level_ignored(*problem):
    """level과 상관없이 늘 같은 비율의 구간을 만든 것 같습니다.
    자를 분위는 인자로 받은 level에서 계산하세요."""
    return _intervals(*problem[:-1], 0.95)


def level_ignored__ninety(*problem):
    return _intervals(*problem[:-1], 0.9)


def level_ignored__range(*problem):
    return _intervals(*problem[:-1], 1.0)


def shares_as_percent(*problem):
    """np.percentile에 0과 1 사이의 비율을 넘긴 것 같습니다.
    np.percentile은 0부터 100까지의 수를 받습니다. 비율에는 np.quantile을 쓰세요."""
    return _intervals(*problem, ends=partial(_quantiles, scale=0.01))


def no_interpolation(*problem):
    """정렬한 예측 가운데 하나를 그대로 구간의 끝으로 쓴 것 같습니다.
    분위수가 두 값 사이에 오면 그 사이를 직선으로 읽습니다. np.quantile의 기본값이 그렇게 합니다."""
    return _intervals(*problem, ends=partial(_quantiles, method="lower"))


def no_interpolation__nearest(*problem):
    return _intervals(*problem, ends=partial(_quantiles, method="nearest"))


def no_interpolation__by_count(*problem):
    def ends(table, level):
        tail = (1 - level) / 2
        return np.sort(table, axis=0)[[int(tail * len(table)), int((1 - tail) * len(table))]].T

    return _intervals(*problem, ends=ends)


def _normal(table, level, ddof=0):
    margin = NormalDist().inv_cdf((1 + level) / 2) * table.std(axis=0, ddof=ddof)
    return np.column_stack([table.mean(axis=0) - margin, table.mean(axis=0) + margin])


def normal_interval(*problem):
    """평균에 표준편차의 배수를 더하고 빼서 구간을 만든 것 같습니다.
    λ가 오가면 예측의 분포가 한쪽으로 기울 수 있습니다. 예측 B개의 분위수를 그대로 쓰세요."""
    return _intervals(*problem, ends=_normal)


def normal_interval__sample_std(*problem):
    return _intervals(*problem, ends=partial(_normal, ddof=1))


def wrong_axis(*problem):
    """분위수를 X_new의 행마다 따로 구하지 않은 것 같습니다.
    예측을 모은 표가 (B, q)라면 표본의 방향인 axis=0으로 구합니다."""
    return _intervals(*problem, ends=lambda table, level: _quantiles(table.T, level))


def wrong_axis__all_cells(*problem):
    return _intervals(*problem, ends=lambda table, level: _quantiles(table.ravel(), level))


def ends_in_rows(*problem):
    """구간을 모양 (q, 2)가 아니라 (2, q)로 돌려준 것 같습니다.
    np.quantile은 분위를 첫 축에 놓습니다. .T로 행과 열을 바꾸세요."""
    return tuple(interval.T for interval in _intervals(*problem))


def reshaped_not_transposed(*problem):
    """모양 (2, q)인 분위수를 reshape로 (q, 2)에 맞춘 것 같습니다.
    reshape는 값의 순서를 그대로 두므로 아래 끝과 위 끝의 짝이 어긋납니다. .T를 쓰세요."""
    return tuple(interval.T.reshape(-1, 2) for interval in _intervals(*problem))
