import numpy as np

CONCEPT = [
    "se_without_sqrt_k",
    "smallest_lambda",
    "keeps_the_minimum",
    "assumes_sorted__descending",
    "largest_mean_as_best",
    "picks_outside",
]
EDGES = ["strict_threshold", "last_of_tied_minima", "tie_broken_by_size", "assumes_sorted"]


def _answer(
    lams,
    errors,
    *,
    best=np.argmin,
    values=lambda errors, row: errors[row],
    spread=np.std,
    divisor=np.sqrt,
    count=lambda errors: errors.shape[1],
    within=np.less_equal,
    pick=lambda lams, inside, row: max(lams[inside]),
):
    means = errors.mean(axis=1)  # step: 후보별 평균 오차
    row = best(means)
    deviation = spread(values(errors, row))  # step: 겹별 오차의 표준편차
    standard_error = deviation / divisor(count(errors))  # step: 표준오차
    threshold = means[row] + standard_error  # step: 문턱
    lam = pick(np.array(lams), within(means, threshold), row)  # step: 고른 λ
    return lam, threshold


def se_without_sqrt_k(lams, errors):
    """표준편차를 √k로 나누지 않은 것 같습니다.
    문턱에 더할 값은 겹 오차의 퍼짐이 아니라 그 평균의 흔들림입니다."""
    return _answer(lams, errors, divisor=lambda k: 1)


def sample_std(lams, errors):
    """표준편차를 k−1로 나누는 식(ddof=1)으로 구한 것 같습니다.
    glmnet은 그렇게 하지만 이 강의의 약속은 k로 나누는 ddof=0입니다.
    if `stdev`: statistics.stdev는 k−1로 나눕니다."""
    return _answer(lams, errors, spread=lambda values: values.std(ddof=1))


def divided_by_k(lams, errors):
    """표준편차를 √k가 아니라 k로 나눈 것 같습니다.
    k개를 평균 내면 분산이 1/k이 되고, 표준편차는 1/√k이 됩니다."""
    return _answer(lams, errors, divisor=lambda k: k)


def variance_for_std(lams, errors):
    """표준편차 자리에 분산을 쓴 것 같습니다.
    문턱은 오차와 단위가 같아야 하므로 분산의 제곱근을 씁니다."""
    return _answer(lams, errors, spread=np.var)


def variance_for_std__over_k(lams, errors):
    return _answer(lams, errors, spread=np.var, divisor=lambda k: k)


def k_is_candidate_count(lams, errors):
    """겹의 수가 아니라 후보의 수를 k로 쓴 것 같습니다.
    fold_errors에서 행의 수는 후보의 수이고, 열의 수가 겹의 수입니다."""
    return _answer(lams, errors, count=len)


def spread_of_other_rows(lams, errors):
    """가장 좋은 후보 하나가 아니라 다른 후보까지 넣어 퍼짐을 잰 것 같습니다.
    표준오차는 평균이 가장 작은 후보의 겹 오차 k개만으로 구합니다."""
    return _answer(lams, errors, values=lambda errors, row: errors.mean(axis=1))


def spread_of_other_rows__whole_table(lams, errors):
    return _answer(lams, errors, values=lambda errors, row: errors)


def spread_of_other_rows__averaged(lams, errors):
    return _answer(lams, errors, values=lambda errors, row: errors, spread=_mean_of_deviations)


def _mean_of_deviations(errors):
    return errors.std(axis=1).mean()


def strict_threshold(lams, errors):
    """평균이 문턱과 똑같은 후보를 뺀 것 같습니다.
    '문턱 이하'이므로 같은 것도 넣습니다. 그래야 표준오차가 0일 때도 가장 좋은 후보가 남습니다.
    if `<`: <는 같은 값을 뺍니다."""
    return _answer(lams, errors, within=np.less)


def strict_threshold__keeping_the_best(lams, errors):
    return _answer(lams, errors, within=lambda means, top: (means < top) | (means == means.min()))


def strict_threshold__keeping_the_first_best(lams, errors):
    def within(means, threshold):
        return (means < threshold) | (np.arange(len(means)) == means.argmin())

    return _answer(lams, errors, within=within)


def smallest_lambda(lams, errors):
    """문턱 안에서 가장 작은 λ를 고른 것 같습니다.
    λ는 벌점의 세기이므로 클수록 단순한 모형입니다."""
    return _answer(lams, errors, pick=lambda lams, inside, row: min(lams[inside]))


def assumes_sorted(lams, errors):
    """lams가 정렬되어 있다고 보고 자리로 고른 것 같습니다.
    후보는 아무 순서로나 옵니다. 문턱 안의 후보 가운데 값이 가장 큰 것을 고르세요."""
    return _answer(lams, errors, pick=lambda lams, inside, row: lams[inside][-1])


def assumes_sorted__descending(lams, errors):
    return _answer(lams, errors, pick=lambda lams, inside, row: lams[inside][0])


def keeps_the_minimum(lams, errors):
    """문턱은 구했지만 평균이 가장 작은 λ를 그대로 돌려준 것 같습니다.
    문턱 안에 드는 후보 가운데 가장 큰 λ를 골라야 합니다."""
    return _answer(lams, errors, pick=lambda lams, inside, row: lams[row])


def returns_index(lams, errors):
    """λ의 값이 아니라 lams에서의 자리 번호를 돌려준 것 같습니다.
    그 자리에 있는 값을 돌려주세요."""
    lam, threshold = _answer(lams, errors)
    return list(lams).index(lam), threshold


def last_of_tied_minima(lams, errors):
    """평균이 가장 작은 후보가 여럿일 때 마지막 것으로 문턱을 정한 것 같습니다.
    맨 앞의 후보를 씁니다.
    if `<=`: <=로 견주면 값이 같을 때도 뒤의 후보로 바뀝니다."""
    return _answer(lams, errors, best=lambda means: np.flatnonzero(means == means.min())[-1])


def tie_broken_by_size(lams, errors):
    """평균이 가장 작은 후보가 여럿일 때 λ가 가장 작은 것으로 문턱을 정한 것 같습니다.
    받은 순서에서 맨 앞의 후보를 씁니다."""
    return _answer(lams, errors, best=lambda means: np.lexsort((lams, means))[0])


def lowest_of_all_thresholds(lams, errors):
    """후보마다 (평균 + 표준오차)를 구해 그중 가장 작은 것을 문턱으로 삼은 것 같습니다.
    문턱을 정하는 후보는 평균만 보고 고릅니다. 표준오차는 그 뒤에 더합니다."""
    margins = errors.std(axis=1) / np.sqrt(errors.shape[1])
    return _answer(lams, errors, best=lambda means: np.argmin(means + margins))


def largest_mean_as_best(lams, errors):
    """평균 오차가 가장 큰 후보로 문턱을 정한 것 같습니다.
    오차는 작을수록 좋습니다. 평균이 가장 작은 후보가 기준입니다."""
    return _answer(lams, errors, best=np.argmax)


def best_by_one_fold(lams, errors):
    """겹 하나의 오차가 가장 작은 후보로 문턱을 정한 것 같습니다.
    후보는 겹별 오차의 평균으로 견줍니다."""
    return _answer(lams, errors, best=lambda means: errors.min(axis=1).argmin())


def averages_over_candidates(lams, errors):
    """fold_errors의 열 하나를 후보 하나로 본 것 같습니다.
    한 후보의 겹별 오차는 한 행에 있습니다. 평균과 표준편차는 행마다 구합니다."""
    return _answer(lams, errors.T)


def worst_within_threshold(lams, errors):
    """문턱 안에서 평균 오차가 가장 큰 후보를 고른 것 같습니다.
    문턱 안에 든 후보끼리는 오차가 아니라 λ의 값으로 견줍니다."""
    means = errors.mean(axis=1)
    return _answer(lams, errors, pick=lambda lams, inside, _: lams[inside][means[inside].argmax()])


def picks_outside(lams, errors):
    """평균 오차가 문턱 이상인 후보 가운데에서 고른 것 같습니다.
    오차는 작을수록 좋으므로 문턱 이하인 후보 가운데에서 고릅니다."""
    return _answer(lams, errors, within=np.greater_equal)


def spread_of_a_fixed_row(lams, errors):
    """표준오차를 늘 맨 앞이나 맨 뒤의 후보에서 잰 것 같습니다.
    표준오차는 평균이 가장 작은 후보의 겹별 오차로 구합니다."""
    return _answer(lams, errors, values=lambda errors, row: errors[-1])


def spread_of_a_fixed_row__first(lams, errors):
    return _answer(lams, errors, values=lambda errors, row: errors[0])
