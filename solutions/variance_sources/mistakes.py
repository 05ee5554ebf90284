import numpy as np


def _shares(table, *, weigh_splits=True, weigh_data=True, weigh_centre=True):
    counts, means = [len(row) for row in table], np.array([row.mean() for row in table])

    def average(values, weigh):
        return np.average(values, weights=counts if weigh else None)

    gaps = means - average(means, weigh_centre)
    return average([row.var() for row in table], weigh_splits), average(gaps**2, weigh_data)


def _count(table):
    return sum(map(len, table))


def data_sets_count_equally(table):
    """값이 아니라 자료마다 같은 비중을 준 것 같습니다.
    그러면 잰 횟수가 다를 때 두 몫의 합이 전체 분산과 어긋납니다. 자료마다 그 값의 개수만큼 비중을 주세요."""
    return _shares(table, weigh_splits=False, weigh_data=False, weigh_centre=False)


def data_sets_count_equally__around_the_true_centre(table):
    return _shares(table, weigh_splits=False, weigh_data=False)


def data_sets_count_equally__in_the_split_share(table):
    return _shares(table, weigh_splits=False)


def data_sets_count_equally__in_the_data_share(table):
    return _shares(table, weigh_data=False, weigh_centre=False)


def data_sets_count_equally__in_the_data_share_around_the_true_centre(table):
    return _shares(table, weigh_data=False)


def data_sets_count_equally__rest_of_the_total(table):
    from_splits = _shares(table, weigh_splits=False)[0]
    return from_splits, np.concatenate(table).var() - from_splits


def mean_of_means(table):
    """전체 평균을 자료별 평균의 평균으로 구한 것 같습니다.
    잰 횟수가 다르면 둘이 다릅니다. 모든 값을 더해 값의 개수로 나누세요."""
    return _shares(table, weigh_centre=False)


def assumes_a_rectangle(table):
    """모든 자료를 같은 횟수만큼 쟀다고 보고 2차원 배열로 바꾼 것 같습니다.
    배열의 길이가 서로 다를 수 있습니다. 자료를 하나씩 돌면서 평균과 개수를 구하세요."""
    table = np.array(table)
    return table.var(axis=1).mean(), table.mean(axis=1).var()


def sample_variance(table):
    """개수보다 작은 수로 나누는 분산(ddof=1)을 쓴 것 같습니다.
    두 몫 모두 제곱의 합을 값 전체의 개수로 나눕니다. 그래야 합이 전체 분산과 같습니다."""
    counts = [len(row) for row in table]
    return np.average([row.var(ddof=1) for row in table], weights=counts), _shares(table)[1]


def sample_variance__zero_for_one_value(table):
    variances = [row.var(ddof=int(len(row) > 1)) for row in table]
    return np.average(variances, weights=[len(row) for row in table]), _shares(table)[1]


def sample_variance__all_values_less_one(table):
    return np.multiply(_shares(table), _count(table) / (_count(table) - 1))


def sample_variance__mean_squares_of_anova(table):
    n, sets = _count(table), len(table)
    return np.multiply(_shares(table), n) / [n - sets, sets - 1]


def standard_deviations(table):
    """분산이 아니라 표준편차를 돌려준 것 같습니다.
    더해서 전체가 되는 것은 분산입니다. 제곱근을 씌우지 마세요."""
    return np.sqrt(_shares(table))


def sums_of_squares(table):
    """차의 제곱을 더하기만 한 것 같습니다.
    값 전체의 개수로 나눠 평균을 내세요."""
    return np.multiply(_shares(table), _count(table))


def divided_by_data_sets(table):
    """제곱의 합을 자료의 수로 나눈 것 같습니다.
    len(table)은 자료의 수입니다. 값 전체의 개수로 나누세요."""
    return np.multiply(_shares(table), _count(table) / len(table))


def total_for_data(table):
    """자료의 몫 자리에 모든 값의 분산을 돌려준 것 같습니다.
    거기에는 나누는 운도 들어 있습니다. 값 대신 그 값이 속한 자료의 평균을 전체 평균과 견주세요."""
    return _shares(table)[0], np.concatenate(table).var()


def total_for_splits(table):
    """나누기의 몫을 전체 평균에서 벗어난 정도로 잰 것 같습니다.
    거기에는 표본 추출의 운도 들어 있습니다. 값을 자기 자료의 평균과 견주세요."""
    return np.concatenate(table).var(), _shares(table)[1]


def proportions(table):
    """두 몫을 전체 분산에 대한 비율로 돌려준 것 같습니다.
    합이 1이 아니라 전체 분산이 되도록, 나누지 말고 그대로 돌려주세요."""
    return np.divide(_shares(table), sum(_shares(table)))


def proportions__zero_without_variance(table):
    return np.nan_to_num(proportions(table))
