import numpy as np

CONCEPT = [
    "variance_across_points",
    "variance_of_whole_table",
    "variance_of_repeat_means",
    "variance_around_truth",
    "bias_is_total_error",
    "squares_the_mean_bias",
    "axes_swapped",
]


def _centred(values):
    return values - values.mean(axis=0)


def _answer(
    preds,
    truth,
    *,
    centre=lambda preds: preds.mean(axis=0),
    miss=lambda means, truth: (means - truth) ** 2,
    merge_biases=np.mean,
    deviations=lambda preds, truth: _centred(preds),
    size=np.square,
    correction=lambda repeats: 1,
    merge_variances=np.mean,
):
    means = centre(preds)  # step: 점마다의 예측 평균
    squares = miss(means, truth)  # step: 점마다의 편향 제곱
    bias2 = merge_biases(squares)  # step: 편향 제곱의 평균
    spreads = size(deviations(preds, truth))
    variances = spreads.mean(axis=0) * correction(len(spreads))  # step: 점마다의 분산
    variance = merge_variances(variances)  # step: 분산의 평균
    return bias2, variance


def _absolute(means, truth):
    return np.abs(means - truth)


def _squared_mean(values):
    return np.mean(values) ** 2


def _last(values):
    return np.ravel(values)[-1]


def sample_variance(preds, truth):
    """분산을 R−1로 나누는 식(ddof=1)으로 구한 것 같습니다.
    R로 나눠야(ddof=0) 편향 제곱과 분산의 합이 평균제곱오차와 같아집니다.
    if `statistics`: statistics.variance는 R−1로 나눕니다."""
    return _answer(preds, truth, correction=lambda repeats: np.divide(repeats, repeats - 1))


def sample_variance__raises(preds, truth):
    return _answer(preds, truth, correction=lambda repeats: float(repeats) / (repeats - 1))


def sample_variance__zero_for_one_repeat(preds, truth):
    return _answer(preds, truth, correction=lambda repeats: repeats / max(repeats - 1, 1))


def variance_not_over_repeats(preds, truth):
    """분산이 R배이거나 R/n배로 나옵니다.
    한 점의 분산은 편차의 제곱 R개를 더해 R로 나눈 값이고, 그것을 n개의 점에 걸쳐 평균 냅니다."""
    return _answer(preds, truth, correction=lambda repeats: repeats)


def variance_not_over_repeats__over_points(preds, truth):
    return _answer(preds, truth, correction=lambda repeats: repeats / len(truth))


def variance_across_points(preds, truth):
    """반복 사이가 아니라 점 사이의 퍼짐을 잰 것 같습니다.
    분산은 같은 점의 예측이 반복마다 흔들리는 정도입니다. preds의 열마다 구하세요."""
    return _answer(preds, truth, deviations=lambda preds, truth: _centred(preds.T))


def variance_across_points__of_the_mean(preds, truth):
    return _answer(preds, truth, deviations=lambda preds, truth: _centred(preds.mean(axis=0)))


def variance_of_whole_table(preds, truth):
    """표 전체의 분산을 한꺼번에 구한 것 같습니다.
    그러면 점끼리의 차이까지 섞입니다. 점마다 그 점의 평균을 중심으로 분산을 구한 뒤에 평균 내세요."""
    return _answer(preds, truth, deviations=lambda preds, truth: _centred(preds.ravel()))


def variance_of_whole_table__of_errors(preds, truth):
    return _answer(preds, truth, deviations=lambda preds, truth: _centred((preds - truth).ravel()))


def variance_of_repeat_means(preds, truth):
    """점에 걸쳐 먼저 평균 내고 나서 분산을 구한 것 같습니다.
    그러면 점마다의 흔들림이 서로 지워집니다. 분산을 먼저 구하고, 점에 걸친 평균은 마지막에 내세요."""
    return _answer(preds, truth, deviations=lambda preds, truth: _centred(preds.mean(axis=1)))


def variance_around_truth(preds, truth):
    """예측의 평균이 아니라 참값을 중심으로 분산을 구한 것 같습니다.
    그것은 편향 제곱까지 들어 있는 평균제곱오차입니다. 분산은 그 점의 예측 평균에서 벗어난 정도입니다."""
    return _answer(preds, truth, deviations=lambda preds, truth: preds - truth)


def standard_deviation(preds, truth):
    """점마다 분산 대신 표준편차를 구한 것 같습니다.
    편향 제곱과 더할 수 있는 것은 제곱근을 씌우지 않은 분산입니다."""
    return _answer(preds, truth, merge_variances=lambda values: np.sqrt(values).mean())


def standard_deviation__squared_late(preds, truth):
    return _answer(preds, truth, merge_variances=lambda values: np.sqrt(values).mean() ** 2)


def deviations_not_squared(preds, truth):
    """분산 자리에 편차의 절댓값을 평균 낸 값이 나옵니다.
    분산은 편차를 제곱해서 평균 낸 것입니다."""
    return _answer(preds, truth, size=np.abs)


def bias_is_total_error(preds, truth):
    """예측을 평균 내기 전에 참값과의 차를 제곱한 것 같습니다.
    그러면 분산까지 섞여 들어갑니다. 점마다 예측 R개를 먼저 평균 내고 참값과 견주세요."""
    return _answer(preds, truth, centre=lambda preds: preds)


def bias_is_total_error__summed(preds, truth):
    return _answer(preds, truth, centre=lambda p: p, merge_biases=lambda s: s.sum() / len(truth))


def squares_the_mean_bias(preds, truth):
    """편향을 점에 걸쳐 평균 낸 뒤에 제곱한 것 같습니다.
    편향은 점마다 먼저 제곱하고 나서 평균 냅니다."""
    return _answer(preds, truth, miss=np.subtract, merge_biases=_squared_mean)


def squares_the_mean_bias__absolute(preds, truth):
    return _answer(preds, truth, miss=_absolute, merge_biases=_squared_mean)


def bias_not_squared(preds, truth):
    """편향을 제곱하지 않은 것 같습니다.
    첫째 값은 점마다의 편향을 제곱해서 평균 낸 것입니다."""
    return _answer(preds, truth, miss=np.subtract)


def bias_not_squared__absolute(preds, truth):
    return _answer(preds, truth, miss=_absolute)


def bias_not_squared__backwards(preds, truth):
    return _answer(preds, truth, miss=lambda means, truth: truth - means)


def squares_before_subtracting(preds, truth):
    """예측의 평균과 참값의 차가 아니라, 빼기 전의 값을 제곱한 것 같습니다.
    편향 제곱은 두 값의 차 전체를 제곱한 것입니다."""
    return _answer(preds, truth, miss=lambda means, truth: means**2 - truth**2)


def squares_before_subtracting__truth_only(preds, truth):
    return _answer(preds, truth, miss=lambda means, truth: means - truth**2)


def bias_of_overall_mean(preds, truth):
    """표 전체의 평균 하나를 모든 점의 참값과 견준 것 같습니다.
    예측의 평균은 점마다 다릅니다. preds의 열마다 평균 내세요."""
    return _answer(preds, truth, centre=np.mean)


def bias_not_of_the_mean(preds, truth):
    """예측 R개의 평균이 아닌 값을 참값과 견준 것 같습니다.
    한 점의 편향은 그 점의 예측 R개를 모두 더해 R로 나눈 값과 참값의 차입니다."""
    return _answer(preds, truth, centre=lambda preds: preds.sum(axis=0))


def bias_not_of_the_mean__over_points(preds, truth):
    return _answer(preds, truth, centre=lambda preds: preds.sum(axis=0) / len(truth))


def bias_not_of_the_mean__median(preds, truth):
    return _answer(preds, truth, centre=lambda preds: np.median(preds, axis=0))


def bias_not_of_the_mean__first_repeat(preds, truth):
    return _answer(preds, truth, centre=lambda preds: preds[0])


def axes_swapped(preds, truth):
    """preds의 행을 점으로, 열을 반복으로 본 것 같습니다.
    한 행이 한 번의 반복입니다. 반복에 걸친 평균과 분산은 열마다 구합니다."""
    return _answer(preds.T, truth)


def axes_swapped__in_the_bias(preds, truth):
    return _answer(preds, truth, centre=lambda preds: preds.mean(axis=1))


def sum_over_points(preds, truth):
    """점마다의 값을 더하기만 한 것 같습니다.
    편향 제곱도 분산도 점의 수 n으로 나눈 평균이어야 합니다."""
    return _answer(preds, truth, merge_biases=np.sum, merge_variances=np.sum)


def sum_over_points__bias(preds, truth):
    return _answer(preds, truth, merge_biases=np.sum)


def sum_over_points__variance(preds, truth):
    return _answer(preds, truth, merge_variances=np.sum)


def points_over_repeats(preds, truth):
    """점마다의 값을 더한 뒤 반복의 수 R로 나눈 것 같습니다.
    점에 걸친 평균은 점의 수 n으로 나눕니다. n은 preds의 열의 수입니다."""

    def merge(values):
        return np.sum(values) / len(preds)

    return _answer(preds, truth, merge_biases=merge, merge_variances=merge)


def points_over_repeats__bias(preds, truth):
    return _answer(preds, truth, merge_biases=lambda values: np.sum(values) / len(preds))


def points_over_repeats__variance(preds, truth):
    return _answer(preds, truth, merge_variances=lambda values: np.sum(values) / len(preds))


def last_point_only(preds, truth):
    """마지막 점의 값만 답에 들어간 것 같습니다.
    n개의 점에서 구한 값을 모두 평균 내야 합니다."""
    return _answer(preds, truth, merge_biases=_last, merge_variances=_last)


def last_point_only__over_count(preds, truth):
    return np.divide(last_point_only(preds, truth), len(truth))


def one_value_per_point(preds, truth):
    """점마다의 값을 배열 그대로 돌려준 것 같습니다.
    편향 제곱과 분산을 각각 점에 걸쳐 평균 내어 실수 두 개로 돌려주세요."""
    return _answer(preds, truth, merge_biases=np.asarray, merge_variances=np.asarray)


def returned_in_reverse(preds, truth):
    """분산을 앞에, 편향 제곱을 뒤에 돌려준 것 같습니다.
    돌려주는 순서는 (bias2, variance)입니다."""
    return _answer(preds, truth)[::-1]
