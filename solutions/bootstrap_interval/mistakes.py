from functools import partial
from statistics import NormalDist

import numpy as np

CONCEPT = ["selects_once", "fixed_from_a_resample", "fits_the_original", "repeats_dropped"]


def _quantiles(table, shares, method="linear"):
    return np.quantile(table, shares, axis=0, method=method)


def _by_count(table, shares):
    return np.sort(table, axis=0)[[int(share * len(table)) for share in shares]]


def _from_both_ends(table, shares):
    place = int(shares[0] * (len(table) - 1))
    return np.sort(table, axis=0)[[place, -1 - place]]


def _normal(table, shares, ddof=0):
    margin = NormalDist().inv_cdf(shares[1]) * table.std(axis=0, ddof=ddof)
    return np.array([table.mean(axis=0) - margin, table.mean(axis=0) + margin])


def _answer(
    select,
    fit,
    X,
    y,
    samples,
    X_new,
    level,
    *,
    rows=lambda drawn: drawn,
    labels=lambda y, drawn: y[drawn],
    again=lambda whole, picks: picks,
    fixed=lambda whole, picks: whole,
    refits_reselected=True,
    refits_fixed=True,
    tails=lambda level: [(1 - level) / 2, (1 + level) / 2],
    scale=1,
    arrange=np.asarray,
    ends=_quantiles,
):
    resamples = []
    for drawn in map(rows, samples):
        y_drawn = labels(y, drawn)  # step: 표본의 y
        resamples.append((X[drawn], y_drawn))
    whole, picks = select(X, y), [select(*data) for data in resamples]

    def predicted(lams, refits):
        pairs = zip(resamples, np.broadcast_to(lams, len(samples)))
        return np.array([fit(*(data if refits else (X, y)), lam)(X_new) for data, lam in pairs])

    lams = again(whole, picks)  # step: 표본마다 다시 고른 λ
    first = predicted(lams, refits_reselected)  # step: λ를 다시 고른 예측
    lam = fixed(whole, picks)  # step: 고정한 λ
    second = predicted(lam, refits_fixed)  # step: λ를 고정한 예측
    shares = np.array(tails(level)) * scale
    reselected = ends(arrange(first), shares).T  # step: λ를 다시 고른 구간
    held = ends(arrange(second), shares).T  # step: λ를 고정한 구간
    return reselected, held


def selects_once(*problem):
    """두 구간 모두 원래 자료로 고른 λ를 쓴 것 같습니다.
    reselected에서는 select에도 X, y가 아니라 그 표본을 넘겨야 고르는 단계의 흔들림이 구간에 들어갑니다."""
    return _answer(*problem, again=lambda whole, picks: whole)


def reselects_once(*problem):
    """reselected에서 표본 하나로 고른 λ를 모든 표본에 쓴 것 같습니다.
    λ는 표본마다 그 표본으로 다시 고릅니다."""
    return _answer(*problem, again=lambda whole, picks: picks[-1])


def reselects_once__first(*problem):
    return _answer(*problem, again=lambda whole, picks: picks[0])


def fixed_from_a_resample(*problem):
    """fixed의 λ를 원래 자료가 아니라 붓스트랩 표본에서 얻은 것 같습니다.
    원래 자료 X, y로 한 번 고른 값을 끝까지 씁니다."""
    return _answer(*problem, fixed=lambda whole, picks: picks)


def fixed_from_a_resample__first(*problem):
    return _answer(*problem, fixed=lambda whole, picks: picks[0])


def fixed_from_a_resample__last(*problem):
    return _answer(*problem, fixed=lambda whole, picks: picks[-1])


def fixed_from_a_resample__mean(*problem):
    return _answer(*problem, fixed=lambda whole, picks: np.mean(picks))


def fixed_from_a_resample__previous(*problem):
    return _answer(*problem, fixed=lambda whole, picks: [whole, *picks[:-1]])


def fits_the_original(*problem):
    """붓스트랩 표본이 아니라 원래 자료로 학습한 것 같습니다.
    어느 구간이든 학습은 표본마다 그 표본으로 다시 합니다. fixed에서 고정하는 것은 λ뿐입니다."""
    return _answer(*problem, refits_reselected=False, refits_fixed=False)


def fits_the_original__reselected(*problem):
    return _answer(*problem, refits_reselected=False)


def fits_the_original__fixed(*problem):
    return _answer(*problem, refits_fixed=False)


def repeats_dropped(*problem):
    """여러 번 뽑힌 행을 한 번만 쓴 것 같습니다.
    뽑힌 횟수만큼 그 행이 표본에 들어가야 합니다.
    if `unique`: np.unique를 거치면 뽑힌 횟수가 사라집니다.
    if `isin`: 참·거짓 배열에는 뽑힌 횟수가 담기지 않습니다."""
    return _answer(*problem, rows=np.unique)


def labels_not_resampled(*problem):
    """X만 다시 뽑고 y는 그대로 둔 것 같습니다.
    그러면 행과 라벨의 짝이 어긋납니다. X와 y를 같은 행 번호로 고르세요."""
    return _answer(*problem, labels=lambda y, drawn: y)


def predicts_own_rows(select, fit, X, y, samples, X_new, level):
    """X_new가 아니라 X의 행을 예측한 것 같습니다.
    구간은 X_new의 행마다 하나씩 만듭니다."""
    return _answer(select, fit, X, y, samples, X, level)


def wrong_tails(*problem):
    """양쪽 꼬리에서 잘라 낸 비율이 다릅니다.
    가운데에 level을 남기려면 나머지 1 − level을 반씩 나눠 양쪽에서 자릅니다."""
    return _answer(*problem, tails=lambda level: [1 - level, level])


def wrong_tails__level_as_alpha(*problem):
    return _answer(*problem, tails=lambda level: [level / 2, 1 - level / 2])


def wrong_tails__upper_at_level(*problem):
    return _answer(*problem, tails=lambda level: [(1 - level) / 2, level])


def wrong_tails__one_sided(*problem):
    return _answer(*problem, tails=lambda level: [0, level])


def ends_reversed(*problem):
    """구간의 위 끝을 먼저 놓은 것 같습니다.
    한 행은 [아래 끝, 위 끝] 순서입니다."""
    return tuple(interval[..., ::-1] for interval in _answer(*problem))


def level_ignored(*problem):
    """level과 상관없이 늘 같은 비율의 구간을 만든 것 같습니다.
    자를 분위는 인자로 받은 level에서 계산하세요."""
    return _answer(*problem, tails=lambda level: [0.025, 0.975])


def level_ignored__ninety(*problem):
    return _answer(*problem, tails=lambda level: [0.05, 0.95])


def level_ignored__range(*problem):
    return _answer(*problem, tails=lambda level: [0, 1], scale=1, ends=_quantiles)


def shares_as_percent(*problem):
    """구해야 할 분위의 100분의 1인 자리에서 구간의 끝을 읽은 것 같습니다.
    level = 0.9이면 아래에서 5%와 95%인 자리입니다.
    if `percentile`: np.percentile은 0부터 100까지의 수를, np.quantile은 0과 1 사이의 비율을 받습니다."""
    return _answer(*problem, scale=0.01)


def no_interpolation(*problem):
    """정렬한 예측 가운데 하나를 그대로 구간의 끝으로 쓴 것 같습니다.
    분위수가 두 값 사이에 오면 그 사이를 직선으로 읽습니다. np.quantile의 기본값이 그렇게 합니다."""
    return _answer(*problem, ends=partial(_quantiles, method="lower"))


def no_interpolation__nearest(*problem):
    return _answer(*problem, ends=partial(_quantiles, method="nearest"))


def no_interpolation__by_count(*problem):
    return _answer(*problem, scale=1, ends=_by_count)


def no_interpolation__from_both_ends(*problem):
    return _answer(*problem, scale=1, ends=_from_both_ends)


def normal_interval(*problem):
    """평균에 표준편차의 배수를 더하고 빼서 구간을 만든 것 같습니다.
    λ가 오가면 예측의 분포가 한쪽으로 기울 수 있습니다. 예측 B개의 분위수를 그대로 쓰세요."""
    return _answer(*problem, scale=1, ends=_normal)


def normal_interval__sample_std(*problem):
    return _answer(*problem, scale=1, ends=partial(_normal, ddof=1))


def wrong_axis(*problem):
    """분위수를 X_new의 행마다 따로 구하지 않은 것 같습니다.
    X_new의 한 행에 대한 예측 B개에서 구간 하나가 나옵니다."""
    return _answer(*problem, arrange=np.transpose)


def wrong_axis__all_cells(*problem):
    return _answer(*problem, arrange=np.ravel)


def ends_in_rows(*problem):
    """구간을 모양 (q, 2)가 아니라 (2, q)로 돌려준 것 같습니다.
    X_new의 행 하나가 결과의 한 행 [아래 끝, 위 끝]이 됩니다.
    if `quantile`: np.quantile은 분위를 첫 축에 놓습니다."""
    return tuple(interval.T for interval in _answer(*problem))


def reshaped_not_transposed(*problem):
    """아래 끝 q개와 위 끝 q개를 차례로 둘씩 묶어 짝이 어긋난 것 같습니다.
    결과의 한 행은 X_new의 같은 행에 대한 [아래 끝, 위 끝]입니다.
    if `reshape`: reshape는 값의 순서를 그대로 둘 뿐 행과 열을 바꾸지 않습니다."""
    return tuple(interval.T.reshape(-1, 2) for interval in _answer(*problem))
