import numpy as np

CONCEPT = ["total_for_data", "total_for_splits", "deviations_not_squared"]
EDGES = [
    "data_sets_count_equally",
    "mean_of_means",
    "assumes_a_rectangle",
    "count_from_the_first",
    "skips_single_values",
]


def _count(table):
    return sum(map(len, table))


def _answer(
    table,
    *,
    weigh_centre=True,
    weigh_splits=True,
    weigh_data=True,
    around=lambda mean, centre: mean,
    stand_in=lambda row, mean: mean,
    size=np.square,
    row_divisor=len,
    divisor=_count,
    data_factor=1,
    data_is_the_rest=False,
):
    def average(values, weigh):
        return np.average(values, weights=[len(row) for row in table] if weigh else None)

    means = [row.mean() for row in table]  # step: 자료별 평균
    centre = average(means, weigh_centre)  # step: 전체 평균
    within, between = [], []
    for row, mean in zip(table, means):
        within.append(size(row - around(mean, centre)).sum() / row_divisor(row))
        between.append(size(stand_in(row, mean) - centre).mean())
    split_scale, data_scale = np.full(2, _count(table)) / divisor(table)
    from_splits = average(within, weigh_splits) * split_scale  # step: 나누기의 몫
    own = average(between, weigh_data) * data_scale * data_factor
    rest = np.concatenate(table).var() - from_splits
    from_data = rest if data_is_the_rest else own  # step: 자료의 몫
    return from_splits, from_data


def data_sets_count_equally(table):
    """값이 아니라 자료마다 같은 비중을 준 것 같습니다.
    자료마다 그 값의 개수만큼 비중을 주세요. 잰 횟수가 다르면 결과가 달라집니다."""
    return _answer(table, weigh_splits=False, weigh_data=False, weigh_centre=False)


def data_sets_count_equally__around_the_true_centre(table):
    return _answer(table, weigh_splits=False, weigh_data=False)


def data_sets_count_equally__in_the_split_share(table):
    return _answer(table, weigh_splits=False)


def data_sets_count_equally__in_the_data_share(table):
    return _answer(table, weigh_data=False, weigh_centre=False)


def data_sets_count_equally__in_the_data_share_around_the_true_centre(table):
    return _answer(table, weigh_data=False)


def data_sets_count_equally__rest_of_the_total(table):
    return _answer(table, weigh_splits=False, data_is_the_rest=True)


def mean_of_means(table):
    """전체 평균을 자료별 평균의 평균으로 구한 것 같습니다.
    잰 횟수가 다르면 둘이 다릅니다. 모든 값을 더해 값의 개수로 나누세요."""
    return _answer(table, weigh_centre=False)


def assumes_a_rectangle(table):
    """배열의 길이가 서로 다르면 멈춥니다. 모든 자료를 같은 횟수만큼 쟀다고 본 것 같습니다.
    길이가 다른 배열은 2차원 배열 하나로 묶이지 않습니다. 자료마다 따로 평균과 개수를 구하세요."""
    return _answer(np.array(table))


def count_from_the_first(table):
    """값 전체의 개수를 (자료의 수) × (첫 자료의 값 개수)로 센 것 같습니다.
    잰 횟수는 자료마다 다를 수 있습니다. 자료마다의 개수를 모두 더하세요."""
    return _answer(table, divisor=lambda table: len(table) * len(table[0]))


def skips_single_values(table):
    """값이 하나뿐인 자료를 빼고 계산한 것 같습니다.
    그 값도 전체 평균과 두 몫에 다른 값과 같은 비중으로 들어갑니다."""
    return _answer([row for row in table if len(row) > 1] or [np.zeros(1)])


def sample_variance(table):
    """개수보다 작은 수로 나누는 분산(ddof=1)을 쓴 것 같습니다.
    두 몫 모두 제곱의 합을 값 전체의 개수로 나눕니다. 그래야 합이 전체 분산과 같습니다."""
    return _answer(table, row_divisor=lambda row: len(row) - 1)


def sample_variance__zero_for_one_value(table):
    return _answer(table, row_divisor=lambda row: max(1, len(row) - 1))


def sample_variance__all_values_less_one(table):
    return _answer(table, divisor=lambda table: _count(table) - 1)


def sample_variance__mean_squares_of_anova(table):
    return _answer(table, divisor=lambda table: [_count(table) - len(table), len(table) - 1])


def standard_deviations(table):
    """분산이 아니라 표준편차를 돌려준 것 같습니다.
    더해서 전체가 되는 것은 분산입니다. 제곱근을 씌우지 마세요."""
    return np.sqrt(_answer(table))


def sums_of_squares(table):
    """차의 제곱을 더하기만 한 것 같습니다.
    값 전체의 개수로 나눠 평균을 내세요."""
    return _answer(table, divisor=lambda table: 1)


def sums_of_squares__in_the_split_share(table):
    return _answer(table, divisor=lambda table: [1, _count(table)])


def sums_of_squares__in_the_data_share(table):
    return _answer(table, divisor=lambda table: [_count(table), 1])


def divided_by_data_sets(table):
    """제곱의 합을 자료의 수로 나눈 것 같습니다.
    값 전체의 개수로 나누세요.
    if `len(table)`: len(table)은 값의 개수가 아니라 자료의 수입니다."""
    return _answer(table, divisor=len)


def divided_by_data_sets__in_the_split_share(table):
    return _answer(table, divisor=lambda table: [len(table), _count(table)])


def divided_by_data_sets__in_the_data_share(table):
    return _answer(table, divisor=lambda table: [_count(table), len(table)])


def each_mean_added_once(table):
    """자료의 몫에서 차의 제곱을 자료마다 한 번씩만 더하고 값 전체의 개수로 나눈 것 같습니다.
    자료의 평균이 벗어난 정도는 그 자료에 든 값의 개수만큼 더합니다."""
    return _answer(table, weigh_data=False, data_factor=len(table) / _count(table))


def deviations_not_squared(table):
    """차의 제곱이 아니라 절댓값을 평균 낸 것 같습니다.
    두 몫 모두 차를 제곱해 평균 냅니다. 그래야 합이 전체 분산과 같습니다."""
    return _answer(table, size=np.abs)


def total_for_data(table):
    """자료의 몫 자리에 모든 값의 분산을 돌려준 것 같습니다.
    거기에는 나누는 운도 들어 있습니다. 값 대신 그 값이 속한 자료의 평균을 전체 평균과 견주세요."""
    return _answer(table, stand_in=lambda row, mean: row)


def total_for_splits(table):
    """나누기의 몫을 전체 평균에서 벗어난 정도로 잰 것 같습니다.
    거기에는 표본 추출의 운도 들어 있습니다. 값을 자기 자료의 평균과 견주세요."""
    return _answer(table, around=lambda mean, centre: centre)


def proportions(table):
    """두 몫을 전체 분산에 대한 비율로 돌려준 것 같습니다.
    합이 1이 아니라 전체 분산이 되도록, 나누지 말고 그대로 돌려주세요."""
    shares = _answer(table)
    return np.divide(shares, sum(shares))


def proportions__zero_without_variance(table):
    return np.nan_to_num(proportions(table))
