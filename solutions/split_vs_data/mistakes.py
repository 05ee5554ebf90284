import numpy as np

CONCEPT = [
    "mth_split_alone",
    "spread_before_averaging",
    "shrunk_by_formula",
    "divided_by_root_m__instead_of_averaging",
    "wrong_axis",
    "data_never_changes",
    "new_data_in_first_experiment",
    "splits_never_change",
]


def _counts(values):
    return np.arange(1, values.shape[-1] + 1)


def _running_mean(values):
    return values.cumsum(axis=-1) / _counts(values)


def _prefixes(values):
    return [values[:, : m + 1] for m in range(values.shape[1])]


def _answer(
    cv,
    data,
    new_data,
    splits,
    *,
    first_data=lambda data, new_data, r, m: data,
    second_data=lambda data, new_data, r, m: new_data[r],
    first_person=lambda r: r,
    second_person=lambda r: r,
    report=_running_mean,
    std=np.std,
    across=lambda reports, std: std(reports, axis=0),
):
    def table(data_of, person):
        rows = [enumerate(splits[person(r)]) for r in range(len(splits))]
        return np.array(
            [[cv(data_of(data, new_data, r, m), f) for m, f in row] for r, row in enumerate(rows)]
        )

    same = table(first_data, first_person)  # step: 첫 실험의 교차검증 값
    fresh = table(second_data, second_person)  # step: 둘째 실험의 교차검증 값
    same_reports = report(same)  # step: 첫 실험에서 보고하는 값
    fresh_reports = report(fresh)  # step: 둘째 실험에서 보고하는 값
    split_only = np.array(across(same_reports, std))  # step: 첫 실험의 표준편차
    with_data = np.array(across(fresh_reports, std))  # step: 둘째 실험의 표준편차
    return split_only, with_data


def _from_values(problem, across):
    """For a mistake that never forms each person's report."""
    return _answer(*problem, report=np.asarray, across=across)


def mth_split_alone(*problem):
    """앞의 m개의 평균이 아니라 m번째 나누기의 값 하나를 쓴 것 같습니다.
    그러면 반복해도 흔들림이 줄지 않습니다. 사람마다 처음부터 m번째까지의 평균을 내세요."""
    return _answer(*problem, report=np.asarray)


def spread_before_averaging(*problem):
    """사람마다 평균을 내기 전에 표준편차를 구한 것 같습니다.
    나누는 운은 평균을 낼 때 지워집니다. 사람마다 값 하나로 만든 뒤 R개의 표준편차를 구하세요."""
    return _from_values(problem, lambda v, std: [std(p) for p in _prefixes(v)])


def spread_before_averaging__per_column(*problem):
    return _from_values(problem, lambda v, std: _running_mean(std(v, axis=0)))


def sum_for_mean(*problem):
    """앞의 m개를 더하기만 한 것 같습니다.
    m으로 나눠 평균을 내세요."""
    return _answer(*problem, report=lambda v: v.cumsum(axis=1))


def divided_by_all_splits(*problem):
    """앞의 m개의 합을 m이 아니라 M으로 나눈 것 같습니다.
    나누는 수는 자리마다 1, 2, …, M으로 달라집니다."""
    return _answer(*problem, report=lambda v: v.cumsum(axis=1) / v.shape[1])


def divided_by_another_count(*problem):
    """앞의 m개의 합을 m이 아닌 수로 나눈 것 같습니다.
    나누는 수는 더한 값의 개수인 1, 2, …, M입니다."""
    return _answer(*problem, report=lambda v: v.cumsum(axis=1) / (_counts(v) + 1))


def divided_by_another_count__people(*problem):
    return _answer(*problem, report=lambda v: v.cumsum(axis=1) / len(v))


def one_split_too_few(*problem):
    """m을 0부터 센 것 같습니다.
    나누기 0개의 평균은 구할 수 없습니다. 첫 원소는 나누기를 하나 쓴 m = 1의 값입니다."""
    return tuple(np.append(np.nan, curve)[:-1] for curve in _answer(*problem))


def last_m_missing(*problem):
    """m = M일 때의 값이 빠진 것 같습니다.
    m = 1부터 M까지, 길이가 M인 배열이 필요합니다.
    if `range(1,`: range는 끝 값의 바로 앞에서 멈춥니다."""
    return tuple(np.atleast_1d(curve)[:-1] for curve in _answer(*problem))


def always_all_splits(*problem):
    """m과 상관없이 나누기 M개를 모두 평균 낸 것 같습니다.
    m마다 앞의 m개만 평균 냅니다."""
    return _answer(*problem, report=lambda v: np.ones_like(v) * v.mean(axis=1, keepdims=True))


def shrunk_by_formula(*problem):
    """m = 1의 표준편차를 √m으로 나눈 것 같습니다.
    같은 자료로 잰 m개의 값은 표본 추출의 운을 함께 가지므로 그만큼 줄지 않습니다. m개의 평균을 실제로 구해 재세요."""
    return _from_values(problem, lambda v, std: std(v[:, 0]) / np.sqrt(_counts(v)))


def wrong_axis(*problem):
    """사람의 축과 나누기의 축을 바꿔 쓴 것 같습니다.
    평균은 한 사람의 나누기끼리 내고, 표준편차는 사람끼리 구합니다. 결과의 길이는 M입니다."""
    return _answer(*problem, across=lambda reports, std: std(reports, axis=1))


def wrong_axis__both(*problem):
    return _from_values(problem, lambda v, std: std(_running_mean(v.T), axis=0))


def wrong_axis__running_sum(*problem):
    return _answer(*problem, report=lambda v: v.cumsum(axis=0) / _counts(v))


def wrong_axis__within_each_person(*problem):
    return _from_values(problem, lambda v, std: [std(p, axis=1).mean() for p in _prefixes(v)])


def wrong_axis__mean_over_people(*problem):
    return _from_values(problem, lambda v, std: [std(p.mean(axis=0)) for p in _prefixes(v)])


def sample_std(*problem):
    """표준편차를 R−1로 나누는 식(ddof=1)으로 구한 것 같습니다.
    이 강의의 약속은 R로 나누는 ddof=0입니다.
    if `stdev`: statistics.stdev는 R−1로 나눕니다."""
    return _answer(*problem, std=lambda values, axis=None: values.std(axis=axis, ddof=1))


def variance_for_std(*problem):
    """표준편차 자리에 분산을 돌려준 것 같습니다.
    분산의 제곱근을 돌려주세요."""
    return tuple(np.square(_answer(*problem)))


def standard_error(*problem):
    """표준편차를 √R로 나눈 것 같습니다.
    그것은 R명의 평균이 흔들리는 정도입니다. 여기서 재는 것은 한 사람이 보고한 값의 흔들림입니다."""
    return tuple(np.divide(_answer(*problem), np.sqrt(len(problem[3]))))


def divided_by_root_m(*problem):
    """표준편차를 √m으로 나눈 것 같습니다.
    평균의 효과는 사람마다 앞의 m개를 실제로 평균 낸 값에 들어 있습니다. 그 값들의 표준편차를 그대로 돌려주세요."""
    return _answer(*problem, across=lambda v, std: std(v, axis=0) / np.sqrt(_counts(v)))


def divided_by_root_m__instead_of_averaging(*problem):
    return _from_values(problem, lambda v, std: std(v, axis=0) / np.sqrt(_counts(v)))


def data_never_changes(*problem):
    """둘째 실험에서도 모두가 같은 자료를 쓴 것 같습니다.
    둘째 실험에서 r번 사람의 자료는 new_data[r]입니다."""
    return _answer(*problem, second_data=lambda data, new_data, r, m: data)


def data_never_changes__first_new_one(*problem):
    return _answer(*problem, second_data=lambda data, new_data, r, m: new_data[0])


def data_never_changes__last_new_one(*problem):
    return _answer(*problem, second_data=lambda data, new_data, r, m: new_data[-1])


def data_by_split_number(*problem):
    """둘째 실험의 자료를 사람의 번호가 아니라 나누기의 번호로 고른 것 같습니다.
    r번 사람은 어느 나누기에서나 new_data[r]만 씁니다."""
    return _answer(*problem, second_data=lambda data, new_data, r, m: new_data[m])


def new_data_in_first_experiment(*problem):
    """첫 실험에 new_data의 자료를 쓴 것 같습니다.
    첫 실험에서는 모두가 인자로 받은 data를 씁니다.
    if `for data`: 반복 변수의 이름이 data이면 인자 data를 덮어씁니다."""
    return _answer(*problem, first_data=lambda data, new_data, r, m: new_data[0])


def new_data_in_first_experiment__name_overwritten(*problem):
    return _answer(*problem, first_data=lambda data, new_data, r, m: new_data[-1])


def new_data_in_first_experiment__each_their_own(*problem):
    return _answer(*problem, first_data=lambda data, new_data, r, m: new_data[r])


def splits_never_change(*problem):
    """모두가 한 사람의 나누기를 함께 쓴 실험이 있는 것 같습니다.
    어느 실험에서나 r번 사람은 자기 나누기인 splits[r]을 씁니다."""
    return _answer(*problem, second_person=lambda r: 0)


def splits_never_change__last(*problem):
    return _answer(*problem, second_person=lambda r: -1)


def splits_never_change__both(*problem):
    return _answer(*problem, first_person=lambda r: 0, second_person=lambda r: 0)


def one_m_only(*problem):
    """실험마다 표준편차를 하나만 돌려준 것 같습니다.
    m = 1, 2, …, M마다 하나씩, 길이가 M인 배열이 실험마다 필요합니다."""
    return tuple(curve[-1] for curve in _answer(*problem))


def one_m_only__first(*problem):
    return tuple(curve[0] for curve in _answer(*problem))


def reports_carried_over(*problem):
    """더 작은 m에서 보고한 값까지 표준편차에 섞인 것 같습니다.
    표준편차 하나에 들어가는 값은 그 m에서 보고한 R개입니다.
    if `append`: 보고한 값을 모으는 리스트는 m마다 새로 만드세요."""
    return _answer(*problem, across=lambda reports, std: [std(p) for p in _prefixes(reports)])


def sums_carried_over(*problem):
    """앞사람이 잰 값이 다음 사람의 합에 섞인 것 같습니다.
    합은 사람마다 0에서 새로 시작합니다."""
    return _answer(*problem, report=lambda v: v.cumsum().reshape(v.shape) / _counts(v))
