import numpy as np


def _above(table):
    return table[np.triu_indices(len(table), 1)]


def _mean(preds, *, table=np.corrcoef, undefined=0.0, pairs=_above, mean=np.mean):
    return mean(pairs(np.nan_to_num(table(preds), nan=undefined)))


def _with_ones(table):
    return np.where(np.eye(len(table)), 1, table)


def _cosines(preds):
    lengths = np.linalg.norm(preds, axis=1)
    return preds @ preds.T / np.outer(lengths, lengths)


def includes_the_diagonal(preds):
    """나무와 자기 자신의 상관까지 평균에 넣은 것 같습니다.
    상관 표의 대각선은 1이라 평균을 끌어올립니다. 번호가 서로 다른 쌍만 쓰세요. np.triu_indices에는 k=1을 줘야 대각선이 빠집니다."""
    return _mean(preds, pairs=np.ravel)


def includes_the_diagonal__of_ones(preds):
    return _mean(preds, pairs=_with_ones)


def includes_the_diagonal__triangle(preds):
    return _mean(preds, pairs=lambda table: table[np.triu_indices(len(table))])


def includes_the_diagonal__triangle_of_ones(preds):
    return _mean(preds, pairs=lambda table: _with_ones(table)[np.triu_indices(len(table))])


def wrong_pair_count(preds):
    """상관의 합을 나눈 수가 더한 쌍의 수와 다른 것 같습니다.
    한 쌍을 한 번씩 더했다면 B(B−1)/2로, 양쪽 순서로 더했다면 B(B−1)로 나눕니다. 0으로 지운 칸도 mean()의 분모에는 들어갑니다."""
    return _mean(preds, pairs=lambda table: np.triu(table, 1))


def wrong_pair_count__zeroed_diagonal(preds):
    return 2 * wrong_pair_count(preds)


def wrong_pair_count__trees(preds):
    return _mean(preds, mean=np.sum) / len(preds)


def wrong_pair_count__half(preds):
    return _mean(preds) / 2


def wrong_pair_count__double(preds):
    return _mean(preds) * 2


def sum_over_pairs(preds):
    """쌍마다의 상관을 더하기만 한 것 같습니다.
    쌍의 수로 나눠 평균을 내세요."""
    return _mean(preds, mean=np.sum)


def correlates_columns(preds):
    """나무끼리가 아니라 자료의 행끼리 상관을 구한 것 같습니다.
    나무 한 그루는 preds의 한 행입니다. np.corrcoef는 행끼리 견주므로 전치하지 않고 넣습니다."""
    return _mean(preds.T)


def covariance(preds):
    """상관이 아니라 공분산을 평균 낸 것 같습니다.
    공분산을 두 나무의 표준편차의 곱으로 나눠야 -1과 1 사이의 상관이 됩니다."""
    return _mean(preds, table=np.cov)


def covariance__over_n(preds):
    return _mean(preds, table=lambda p: np.cov(p, ddof=0))


def mixed_ddof(preds):
    """공분산과 표준편차에서 n과 n−1을 섞어 쓴 것 같습니다.
    np.cov는 n−1로, np.std는 n으로 나눕니다. 어느 쪽이든 둘을 똑같이 맞추세요."""
    return _mean(preds) * preds.shape[1] / (preds.shape[1] - 1)


def mixed_ddof__other_way(preds):
    return _mean(preds) * (preds.shape[1] - 1) / preds.shape[1]


def not_centred(preds):
    """예측에서 평균을 빼지 않은 것 같습니다.
    그것은 코사인 유사도입니다. 나무마다 자기 예측의 평균을 뺀 뒤에 곱하세요."""
    return _mean(preds, table=_cosines)


def not_centred__constant_is_zero(preds):
    return not_centred(preds * (np.ptp(preds, axis=1, keepdims=True) > 0))


def centred_on_wrong_mean(preds):
    """나무마다의 평균이 아닌 다른 평균을 뺀 것 같습니다.
    각 행에서 그 행의 평균을 빼야 합니다. axis=1과 keepdims=True를 확인하세요."""
    return not_centred(preds - preds.mean(axis=0))


def centred_on_wrong_mean__overall(preds):
    return not_centred(preds - preds.mean())


def absolute_correlation(preds):
    """상관의 절댓값을 평균 낸 것 같습니다.
    음의 상관은 평균의 분산을 오히려 줄입니다. 부호를 그대로 두세요."""
    return _mean(preds, pairs=lambda table: np.abs(_above(table)))


def thresholds_first(preds):
    """예측을 0과 1로 바꾼 뒤에 상관을 구한 것 같습니다.
    0.5와 견주지 말고 예측값 그대로 쓰세요."""
    return _mean(preds > 0.5)


def some_pairs_only(preds):
    """이웃한 나무끼리나 첫 나무와의 쌍만 본 것 같습니다.
    서로 다른 두 나무의 쌍 B(B−1)/2개를 모두 써야 합니다."""
    return _mean(preds, pairs=lambda table: np.diag(table, 1))


def some_pairs_only__with_the_first(preds):
    return _mean(preds, pairs=lambda table: table[0, 1:])


def some_pairs_only__first_pair(preds):
    return _mean(preds, pairs=lambda table: table[0, 1])


def nan_left_in(preds):
    """값이 늘 같은 나무에서 생긴 nan을 쌍마다 0으로 바꾸지 않은 것 같습니다.
    표준편차가 0이면 상관은 0/0입니다. 평균을 내기 전에 그런 쌍만 0으로 바꾸세요."""
    return _mean(preds, undefined=np.nan)


def nan_left_in__zero_afterwards(preds):
    return np.nan_to_num(nan_left_in(preds))


def drops_constant_trees(preds):
    """값이 늘 같은 나무가 낀 쌍을 평균에서 뺀 것 같습니다.
    그런 쌍도 상관 0으로 쌍의 수에 넣습니다. np.nanmean이나 continue는 그 쌍을 분모에서도 뺍니다."""
    return _mean(preds, undefined=np.nan, mean=np.nanmean)


def drops_constant_trees__zero_if_none(preds):
    return np.nan_to_num(drops_constant_trees(preds))


def subtracts_a_diagonal_of_ones(preds):
    """상관 표의 합에서 대각선의 몫으로 B를 뺀 것 같습니다.
    값이 늘 같은 나무의 대각선은 1이 아니라 nan이고, 0으로 바꾼 뒤에는 0입니다. 대각선의 실제 합을 빼세요."""
    trees = len(preds)
    return (_mean(preds, pairs=np.ravel, mean=np.sum) - trees) / (trees * (trees - 1))
