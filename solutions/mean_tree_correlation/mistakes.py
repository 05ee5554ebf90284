import numpy as np

CONCEPT = [
    "includes_the_diagonal",
    "correlates_columns",
    "covariance",
    "not_centred",
    "some_pairs_only",
]
EDGES = [
    "nan_left_in",
    "drops_constant_trees",
    "subtracts_a_diagonal_of_ones",
    "constant_counts_as_one",
    "drops_identical_trees",
    "drops_zero_correlations",
]


def _above(table):
    return table[np.triu_indices(len(table), 1)]


def _answer(
    preds,
    *,
    centre=lambda preds: preds.mean(axis=1, keepdims=True),
    partner=lambda preds, means: preds - means,
    scale=lambda variances: np.sqrt(variances),
    factor=lambda n: 1,
    undefined=0.0,
    each=lambda table: table,
    pairs=_above,
    kept=lambda values: values,
    total=np.sum,
    count=lambda values, trees: values.size,
):
    trees, n = preds.shape
    means = centre(preds)  # step: 나무마다의 평균
    centred = preds - means  # step: 평균을 뺀 예측
    one, other = centred[:, None], partner(preds, means)
    variances = (one**2).mean(axis=-1) * (other**2).mean(axis=-1)
    with np.errstate(all="ignore"):
        table = (one * other).mean(axis=-1) * factor(n) / scale(variances)
        table = each(np.where(np.isnan(table), undefined, table))
        values = kept(np.ravel(pairs(table)))  # step: 쌍마다의 상관
        summed = total(values)  # step: 쌍마다의 상관의 합
        mean = summed / count(values, trees)  # step: 상관의 평균
    return mean


def _with_ones(table):
    return np.where(np.eye(len(table)), 1, table)


def _triangle(table):
    return table[np.triu_indices(len(table))]


def _ordered_pairs(values, trees):
    return trees * (trees - 1)


def includes_the_diagonal(preds):
    """나무와 자기 자신의 상관까지 평균에 넣은 것 같습니다.
    자기 자신과의 상관은 1이라 평균을 끌어올립니다. 번호가 서로 다른 쌍만 쓰세요.
    if `triu`: 위쪽 삼각형에는 따로 정하지 않으면 대각선도 들어갑니다."""
    return _answer(preds, pairs=np.ravel)


def includes_the_diagonal__of_ones(preds):
    return _answer(preds, pairs=_with_ones)


def includes_the_diagonal__triangle(preds):
    return _answer(preds, pairs=_triangle)


def includes_the_diagonal__triangle_of_ones(preds):
    return _answer(preds, pairs=lambda table: _triangle(_with_ones(table)))


def includes_the_diagonal__only_in_the_sum(preds):
    return _answer(preds, pairs=np.ravel, count=_ordered_pairs)


def includes_the_diagonal__triangle_only_in_the_sum(preds):
    return _answer(preds, pairs=_triangle, count=lambda values, trees: trees * (trees - 1) / 2)


def wrong_pair_count(preds):
    """상관의 합을 나눈 수가 더한 쌍의 수와 다른 것 같습니다.
    한 쌍을 한 번씩 더했다면 B(B−1)/2로, 양쪽 순서로 더했다면 B(B−1)로 나눕니다.
    if `np.triu(`: 0으로 지운 칸도 평균의 분모에는 들어갑니다.
    if `fill_diagonal`: 0으로 지운 칸도 평균의 분모에는 들어갑니다."""
    return _answer(preds, count=lambda values, trees: trees**2)


def wrong_pair_count__zeroed_diagonal(preds):
    return _answer(preds, count=lambda values, trees: trees**2 / 2)


def wrong_pair_count__trees(preds):
    return _answer(preds, count=lambda values, trees: trees)


def wrong_pair_count__half(preds):
    return _answer(preds, count=lambda values, trees: values.size * 2)


def wrong_pair_count__double(preds):
    return _answer(preds, count=lambda values, trees: values.size / 2)


def wrong_pair_count__with_the_diagonal(preds):
    return _answer(preds, count=lambda values, trees: trees * (trees + 1) / 2)


def sum_over_pairs(preds):
    """쌍마다의 상관을 더하기만 한 것 같습니다.
    쌍의 수로 나눠 평균을 내세요."""
    return _answer(preds, count=lambda values, trees: 1)


def correlates_columns(preds):
    """나무끼리가 아니라 자료의 행끼리 상관을 구한 것 같습니다.
    나무 한 그루는 preds의 한 행입니다.
    if `corrcoef`: np.corrcoef는 따로 정하지 않으면 받은 표의 행끼리 견줍니다."""
    return _answer(preds.T)


def covariance(preds):
    """상관이 아니라 공분산을 평균 낸 것 같습니다.
    공분산을 두 나무의 표준편차의 곱으로 나눠야 -1과 1 사이의 상관이 됩니다."""
    return _answer(preds, scale=np.ones_like, factor=lambda n: n / (n - 1))


def covariance__over_n(preds):
    return _answer(preds, scale=np.ones_like)


def divided_by_variances(preds):
    """상관의 분모에 제곱근이 빠진 것 같습니다.
    공분산은 두 분산의 곱이 아니라 두 표준편차의 곱으로 나눕니다."""
    return _answer(preds, scale=lambda variances: variances)


def divided_by_variances__sums(preds):
    return _answer(preds, scale=lambda variances: variances * preds.shape[1])


def mixed_ddof(preds):
    """공분산과 표준편차에서 n과 n−1을 섞어 쓴 것 같습니다.
    어느 쪽으로 나누든 둘을 똑같이 맞추세요.
    if `np.cov`: 따로 정하지 않으면 np.cov는 n−1로, np.std는 n으로 나눕니다."""
    return _answer(preds, factor=lambda n: n / (n - 1))


def mixed_ddof__other_way(preds):
    return _answer(preds, factor=lambda n: (n - 1) / n)


def mixed_sum_and_mean(preds):
    """상관이 n배이거나 1/n배로 나옵니다.
    분자와 분모에 합과 평균을 섞어 쓰면 안 됩니다. 표준편차의 곱으로 나눌 것은 편차의 곱의 평균입니다."""
    return _answer(preds, factor=lambda n: n)


def mixed_sum_and_mean__other_way(preds):
    return _answer(preds, factor=lambda n: 1 / n)


def not_centred(preds):
    """예측에서 평균을 빼지 않은 것 같습니다.
    그것은 코사인 유사도입니다. 나무마다 자기 예측의 평균을 뺀 뒤에 곱하세요."""
    return _answer(preds, centre=lambda preds: np.zeros((len(preds), 1)))


def not_centred__constant_is_zero(preds):
    return not_centred(preds * (np.ptp(preds, axis=1, keepdims=True) > 0))


def centred_on_wrong_mean(preds):
    """나무마다의 평균이 아닌 다른 평균을 뺀 것 같습니다.
    각 나무의 예측에서는 그 나무의 평균을 빼야 합니다.
    if `axis=0`: preds에서 axis=0으로 낸 평균은 여러 나무에 걸친 평균입니다."""
    return _answer(preds, centre=lambda preds: preds.mean(axis=0, keepdims=True))


def centred_on_wrong_mean__overall(preds):
    return _answer(preds, centre=lambda preds: preds.mean(keepdims=True))


def centred_on_wrong_mean__of_the_partner(preds):
    return _answer(preds, partner=lambda preds, means: preds - means[:, None])


def absolute_correlation(preds):
    """상관의 절댓값을 평균 낸 것 같습니다.
    음의 상관은 평균의 분산을 오히려 줄입니다. 부호를 그대로 두세요."""
    return _answer(preds, each=np.abs)


def negatives_lost(preds):
    """음의 상관이 평균에 음수로 들어가지 않는 것 같습니다.
    상관은 음수일 수 있습니다. 쌍마다의 상관을 그대로 평균 내세요."""
    return _answer(preds, each=lambda table: np.maximum(table, 0))


def negatives_lost__squared(preds):
    return _answer(preds, each=np.square)


def thresholds_first(preds):
    """예측을 0과 1로 바꾼 뒤에 상관을 구한 것 같습니다.
    상관은 예측값 그대로 구합니다."""
    return _answer(preds > 0.5)


def thresholds_first__at_least_half(preds):
    return _answer(preds >= 0.5)


def some_pairs_only(preds):
    """나무의 쌍 가운데 일부만 본 것 같습니다.
    서로 다른 두 나무의 쌍 B(B−1)/2개를 모두 써야 합니다."""
    return _answer(preds, pairs=lambda table: np.diag(table, 1))


def some_pairs_only__with_the_first(preds):
    return _answer(preds, pairs=lambda table: table[0, 1:])


def some_pairs_only__first_pair(preds):
    return _answer(preds, pairs=lambda table: table[0, 1])


def nan_left_in(preds):
    """값이 늘 같은 나무가 있으면 답 전체가 nan이나 0이 되는 것 같습니다.
    표준편차가 0이면 상관은 0/0입니다. 평균을 내기 전에 그런 나무가 낀 쌍만 0으로 치세요."""
    return _answer(preds, undefined=np.nan)


def nan_left_in__zero_afterwards(preds):
    return np.nan_to_num(nan_left_in(preds))


def nan_left_in__first_of_a_pair_checked(preds):
    return _answer(preds, undefined=np.where(preds.std(axis=1, keepdims=True) == 0, 0, np.nan))


def nan_left_in__zero_if_both(preds):
    is_flat = preds.std(axis=1) == 0
    return _answer(preds, undefined=np.where(np.outer(is_flat, is_flat), 0, np.nan))


def constant_counts_as_one(preds):
    """값이 늘 같은 나무가 낀 쌍의 상관을 1로 친 것 같습니다.
    그런 쌍의 상관은 0으로 칩니다."""
    return _answer(preds, undefined=1.0)


def drops_constant_trees(preds):
    """값이 늘 같은 나무가 낀 쌍을 평균에서 뺀 것 같습니다.
    그런 쌍도 상관 0으로 쌍의 수에 넣습니다.
    if `nanmean`: np.nanmean은 nan인 쌍을 분모에서도 뺍니다.
    if `continue`: continue로 건너뛴 쌍도 세고 있는지 확인하세요."""
    return _answer(preds, undefined=np.nan, kept=lambda values: values[~np.isnan(values)])


def drops_constant_trees__zero_if_none(preds):
    return np.nan_to_num(drops_constant_trees(preds))


def drops_zero_correlations(preds):
    """상관이 0인 쌍을 평균에서 뺀 것 같습니다.
    상관이 0인 쌍도 쌍의 수에 넣습니다. 어느 쌍을 쓸지는 값이 아니라 나무의 번호로 정하세요."""
    return _answer(preds, kept=lambda values: values[values != 0])


def drops_zero_correlations__zero_if_none(preds):
    return np.nan_to_num(drops_zero_correlations(preds))


def drops_identical_trees(preds):
    """예측이 똑같은 두 나무의 쌍을 평균에서 뺀 것 같습니다.
    예측이 똑같아도 번호가 다르면 다른 나무입니다. 빼는 것은 자기 자신과의 쌍뿐입니다."""
    return _answer(preds, kept=lambda values: values[~np.isclose(values, 1)])


def drops_identical_trees__zero_if_none(preds):
    return np.nan_to_num(drops_identical_trees(preds))


def drops_identical_trees__by_predictions(preds):
    differ = (preds[:, None] != preds).any(axis=2)
    return _answer(preds, pairs=lambda table: table[np.triu(differ)])


def subtracts_a_diagonal_of_ones(preds):
    """상관 표의 합에서 대각선의 몫으로 B를 뺀 것 같습니다.
    값이 늘 같은 나무의 대각선은 1이 아니라 0으로 들어가 있습니다. 표에 실제로 든 만큼만 빼야 합니다."""
    # Each constant tree takes 1 too many off the whole table, which holds every pair twice.
    excess = np.sum(preds.std(axis=1) == 0) / 2
    return _answer(preds, total=lambda values: values.sum() - excess)
