import numpy as np


def _parts(preds, truth, *, bias2=None, variance=None):
    """The right pair, but for the parts given."""
    bias2 = np.mean(_biases(preds, truth) ** 2) if bias2 is None else bias2
    return bias2, preds.var(axis=0).mean() if variance is None else variance


def _biases(preds, truth):
    return preds.mean(axis=0) - truth


def sample_variance(preds, truth):
    """분산을 R−1로 나누는 식(ddof=1)으로 구한 것 같습니다.
    R로 나눠야(ddof=0) 편향 제곱과 분산의 합이 평균제곱오차와 같아집니다. statistics.variance도 ddof=1입니다."""
    return _parts(preds, truth, variance=preds.var(axis=0, ddof=1).mean())


def sample_variance__raises(preds, truth):
    repeats = len(preds)
    return _parts(preds, truth, variance=float(preds.var(axis=0).mean()) * repeats / (repeats - 1))


def sample_variance__zero_for_one_repeat(preds, truth):
    return sample_variance(preds, truth) if len(preds) > 1 else _parts(preds, truth)


def variance_across_points(preds, truth):
    """반복 사이가 아니라 점 사이의 퍼짐을 잰 것 같습니다.
    분산은 같은 점의 예측이 반복마다 흔들리는 정도입니다. preds의 열마다(axis=0) 구하세요."""
    return _parts(preds, truth, variance=preds.var(axis=1).mean())


def variance_across_points__of_the_mean(preds, truth):
    return _parts(preds, truth, variance=preds.mean(axis=0).var())


def variance_of_whole_table(preds, truth):
    """표 전체의 분산을 한꺼번에 구한 것 같습니다.
    그러면 점끼리의 차이까지 섞입니다. 점마다(axis=0) 분산을 구한 뒤에 평균 내세요."""
    return _parts(preds, truth, variance=preds.var())


def variance_of_whole_table__of_errors(preds, truth):
    return _parts(preds, truth, variance=(preds - truth).var())


def variance_of_repeat_means(preds, truth):
    """점에 걸쳐 먼저 평균 내고 나서 분산을 구한 것 같습니다.
    그러면 점마다의 흔들림이 서로 지워집니다. 분산을 먼저 구하고, 점에 걸친 평균은 마지막에 내세요."""
    return _parts(preds, truth, variance=preds.mean(axis=1).var())


def variance_around_truth(preds, truth):
    """예측의 평균이 아니라 참값을 중심으로 분산을 구한 것 같습니다.
    그것은 편향 제곱까지 들어 있는 평균제곱오차입니다. 분산에는 참값을 쓰지 않습니다."""
    return _parts(preds, truth, variance=np.mean((preds - truth) ** 2))


def standard_deviation(preds, truth):
    """분산 대신 표준편차를 구한 것 같습니다.
    편향 제곱과 더할 수 있는 것은 제곱근을 씌우지 않은 분산입니다."""
    return _parts(preds, truth, variance=preds.std(axis=0).mean())


def standard_deviation__squared_late(preds, truth):
    return _parts(preds, truth, variance=preds.std(axis=0).mean() ** 2)


def bias_is_total_error(preds, truth):
    """예측을 평균 내기 전에 참값과의 차를 제곱한 것 같습니다.
    그것은 분산까지 들어 있는 평균제곱오차입니다. 점마다 예측 R개를 먼저 평균 내고 참값과 견주세요."""
    return _parts(preds, truth, bias2=np.mean((preds - truth) ** 2))


def squares_the_mean_bias(preds, truth):
    """편향을 점에 걸쳐 평균 낸 뒤에 제곱한 것 같습니다.
    편향은 점마다 먼저 제곱하고 나서 평균 냅니다. 그래야 위아래로 벗어난 것이 서로 지워지지 않습니다."""
    return _parts(preds, truth, bias2=_biases(preds, truth).mean() ** 2)


def squares_the_mean_bias__absolute(preds, truth):
    return _parts(preds, truth, bias2=np.abs(_biases(preds, truth)).mean() ** 2)


def bias_not_squared(preds, truth):
    """편향을 제곱하지 않은 것 같습니다.
    첫째 값은 점마다의 편향을 제곱해서 평균 낸 것입니다."""
    return _parts(preds, truth, bias2=_biases(preds, truth).mean())


def bias_not_squared__absolute(preds, truth):
    return _parts(preds, truth, bias2=np.abs(_biases(preds, truth)).mean())


def bias_of_overall_mean(preds, truth):
    """표 전체의 평균 하나를 모든 점의 참값과 견준 것 같습니다.
    예측의 평균은 점마다 다릅니다. axis=0으로 열마다 평균 내세요."""
    return _parts(preds, truth, bias2=np.mean((preds.mean() - truth) ** 2))


def axes_swapped(preds, truth):
    """preds의 행을 점으로, 열을 반복으로 본 것 같습니다.
    한 행이 한 번의 반복입니다. 반복에 걸친 평균과 분산은 axis=0으로 구합니다."""
    return _parts(preds.T, truth)


def sum_over_points(preds, truth):
    """점마다의 값을 더하기만 한 것 같습니다.
    점의 수 n으로 나눠 평균을 내세요."""
    return np.multiply(_parts(preds, truth), len(truth))


def one_value_per_point(preds, truth):
    """점마다의 값을 배열 그대로 돌려준 것 같습니다.
    편향 제곱과 분산을 각각 점에 걸쳐 평균 내어 실수 두 개로 돌려주세요."""
    return _biases(preds, truth) ** 2, preds.var(axis=0)
