import numpy as np


def _running_mean(values):
    return values.cumsum(axis=-1) / np.arange(1, values.shape[-1] + 1)


def _across_people(values):
    return _running_mean(values).std(axis=0)


def _both(cv, data, new_data, splits, wobble=_across_people):
    return tuple(
        wobble(np.array([[cv(own, folds) for folds in row] for own, row in zip(sets, splits)]))
        for sets in ([data] * len(splits), new_data)
    )


def _prefixes(values):
    return [values[:, : m + 1] for m in range(values.shape[1])]


def mth_split_alone(cv, data, new_data, splits):
    """앞의 m개의 평균이 아니라 m번째 나누기의 값 하나를 쓴 것 같습니다.
    그러면 반복해도 흔들림이 줄지 않습니다. 사람마다 처음부터 m번째까지의 평균을 내세요."""
    return _both(cv, data, new_data, splits, lambda v: v.std(axis=0))


def spread_before_averaging(cv, data, new_data, splits):
    """사람마다 평균을 내기 전에 표준편차를 구한 것 같습니다.
    나누는 운은 평균을 낼 때 지워집니다. 사람마다 값 하나로 만든 뒤 R개의 표준편차를 구하세요."""
    return _both(cv, data, new_data, splits, lambda v: [p.std() for p in _prefixes(v)])


def spread_before_averaging__per_column(cv, data, new_data, splits):
    return _both(cv, data, new_data, splits, lambda v: _running_mean(v.std(axis=0)))


def sum_for_mean(cv, data, new_data, splits):
    """앞의 m개를 더하기만 한 것 같습니다.
    m으로 나눠 평균을 내세요."""
    return _both(cv, data, new_data, splits, lambda v: v.cumsum(axis=1).std(axis=0))


def divided_by_all_splits(cv, data, new_data, splits):
    """앞의 m개의 합을 m이 아니라 M으로 나눈 것 같습니다.
    나누는 수는 자리마다 1, 2, …, M으로 달라집니다."""
    return np.divide(sum_for_mean(cv, data, new_data, splits), len(splits[0]))


def one_split_too_few(cv, data, new_data, splits):
    """m을 0부터 센 것 같습니다.
    [:0]은 비어 있어 평균이 nan입니다. 첫 원소는 나누기를 하나 쓴 m = 1의 값입니다."""
    return _both(cv, data, new_data, splits, lambda v: [np.nan, *_across_people(v)[:-1]])


def shrunk_by_formula(cv, data, new_data, splits):
    """m = 1의 표준편차를 √m으로 나눈 것 같습니다.
    같은 자료로 잰 m개의 값은 표본 추출의 운을 함께 가지므로 그만큼 줄지 않습니다. m개의 평균을 실제로 구해 재세요."""
    roots = np.sqrt(np.arange(1, len(splits[0]) + 1))
    return _both(cv, data, new_data, splits, lambda v: v[:, 0].std() / roots)


def wrong_axis(cv, data, new_data, splits):
    """사람의 축과 나누기의 축을 바꿔 쓴 것 같습니다.
    평균은 한 사람의 나누기끼리 내고, 표준편차는 사람끼리 구합니다. 결과의 길이는 M입니다."""
    return _both(cv, data, new_data, splits, lambda v: _running_mean(v).std(axis=1))


def wrong_axis__both(cv, data, new_data, splits):
    return _both(cv, data, new_data, splits, lambda v: _across_people(v.T))


def wrong_axis__running_sum(cv, data, new_data, splits):
    counts = np.arange(1, len(splits[0]) + 1)
    return _both(cv, data, new_data, splits, lambda v: (v.cumsum(axis=0) / counts).std(axis=0))


def wrong_axis__within_each_person(cv, data, new_data, splits):
    return _both(cv, data, new_data, splits, lambda v: [p.std(axis=1).mean() for p in _prefixes(v)])


def sample_std(cv, data, new_data, splits):
    """표준편차를 R−1로 나누는 식(ddof=1)으로 구한 것 같습니다.
    이 강의의 약속은 R로 나누는 ddof=0입니다. statistics.stdev도 ddof=1입니다."""
    return _both(cv, data, new_data, splits, lambda v: _running_mean(v).std(axis=0, ddof=1))


def variance_for_std(cv, data, new_data, splits):
    """표준편차 자리에 분산을 돌려준 것 같습니다.
    분산의 제곱근을 돌려주세요."""
    return np.square(_both(cv, data, new_data, splits))


def standard_error(cv, data, new_data, splits):
    """표준편차를 √R로 나눈 것 같습니다.
    그것은 R명의 평균이 흔들리는 정도입니다. 여기서 재는 것은 한 사람이 보고한 값의 흔들림입니다."""
    return np.divide(_both(cv, data, new_data, splits), np.sqrt(len(splits)))


def data_never_changes(cv, data, new_data, splits):
    """둘째 실험에서도 모두가 같은 자료를 쓴 것 같습니다.
    둘째 실험에서 r번 사람의 자료는 new_data[r]입니다."""
    return _both(cv, data, [data] * len(splits), splits)


def data_never_changes__first_new_one(cv, data, new_data, splits):
    return _both(cv, data, new_data[:1] * len(splits), splits)


def new_data_in_first_experiment(cv, data, new_data, splits):
    """첫 실험에 new_data의 자료를 쓴 것 같습니다.
    첫 실험에서는 모두가 인자 data를 씁니다. 반복 변수의 이름이 data를 덮어쓰지 않는지도 보세요."""
    return _both(cv, new_data[0], new_data, splits)


def new_data_in_first_experiment__name_overwritten(cv, data, new_data, splits):
    return _both(cv, new_data[-1], new_data, splits)


def new_data_in_first_experiment__each_their_own(cv, data, new_data, splits):
    return [_both(cv, data, new_data, splits)[1]] * 2


def splits_never_change(cv, data, new_data, splits):
    """둘째 실험에서 모두가 첫 사람의 나누기를 쓴 것 같습니다.
    둘째 실험은 나누기에 더해 자료까지 바꿉니다. r번 사람은 여기서도 splits[r]을 씁니다."""
    same = splits[:1] * len(splits)
    return _both(cv, data, new_data, splits)[0], _both(cv, data, new_data, same)[1]


def one_m_only(cv, data, new_data, splits):
    """실험마다 표준편차를 하나만 돌려준 것 같습니다.
    m = 1, 2, …, M마다 하나씩, 길이가 M인 배열이 실험마다 필요합니다."""
    return _both(cv, data, new_data, splits, lambda v: _across_people(v)[-1])


def one_m_only__first(cv, data, new_data, splits):
    return _both(cv, data, new_data, splits, lambda v: _across_people(v)[0])


def reports_carried_over(cv, data, new_data, splits):
    """더 작은 m에서 보고한 값까지 표준편차에 섞인 것 같습니다.
    보고한 값을 모으는 리스트는 m마다 새로 만드세요. 표준편차 하나에 들어가는 값은 R개입니다."""

    def wobble(values):
        return [reports.std() for reports in _prefixes(_running_mean(values))]

    return _both(cv, data, new_data, splits, wobble)
