import numpy as np


def _standard_error(errors, best):
    return errors[best].std() / np.sqrt(errors.shape[1])


def _rule(lams, errors, *, margin=_standard_error, best=np.argmin, within=np.less_equal, pick=max):
    means = errors.mean(axis=1)
    row = best(means)
    threshold = means[row] + margin(errors, row)
    return pick([lam for lam, mean in zip(lams, means) if within(mean, threshold)]), threshold


def se_without_sqrt_k(lams, errors):
    """표준편차를 √k로 나누지 않은 것 같습니다.
    문턱에 더할 값은 겹 오차의 퍼짐이 아니라 그 평균의 흔들림입니다."""
    return _rule(lams, errors, margin=lambda e, row: e[row].std())


def sample_std(lams, errors):
    """표준편차를 k−1로 나누는 식(ddof=1)으로 구한 것 같습니다.
    glmnet은 그렇게 하지만 이 강의의 약속은 k로 나누는 ddof=0입니다. statistics.stdev도 ddof=1입니다."""
    return _rule(lams, errors, margin=lambda e, row: e[row].std(ddof=1) / np.sqrt(e.shape[1]))


def divided_by_k(lams, errors):
    """표준편차를 √k가 아니라 k로 나눈 것 같습니다.
    k개를 평균 내면 분산이 1/k이 되고, 표준편차는 1/√k이 됩니다."""
    return _rule(lams, errors, margin=lambda e, row: e[row].std() / e.shape[1])


def variance_for_std(lams, errors):
    """표준편차 자리에 분산을 쓴 것 같습니다.
    문턱은 오차와 단위가 같아야 하므로 분산의 제곱근을 씁니다."""
    return _rule(lams, errors, margin=lambda e, row: e[row].var() / np.sqrt(e.shape[1]))


def variance_for_std__over_k(lams, errors):
    return _rule(lams, errors, margin=lambda e, row: e[row].var() / e.shape[1])


def k_is_candidate_count(lams, errors):
    """겹의 수가 아니라 후보의 수를 k로 쓴 것 같습니다.
    len(fold_errors)는 행의 수, 곧 후보의 수입니다. 겹의 수는 열의 수입니다."""
    return _rule(lams, errors, margin=lambda e, row: e[row].std() / np.sqrt(len(e)))


def spread_of_other_rows(lams, errors):
    """가장 좋은 후보 하나가 아니라 표 전체에서 퍼짐을 잰 것 같습니다.
    표준오차는 평균이 가장 작은 후보의 겹 오차 k개만으로 구합니다."""
    return _rule(lams, errors, margin=lambda e, row: e.mean(axis=1).std() / np.sqrt(e.shape[1]))


def spread_of_other_rows__whole_table(lams, errors):
    return _rule(lams, errors, margin=lambda e, row: e.std() / np.sqrt(e.shape[1]))


def strict_threshold(lams, errors):
    """평균이 문턱과 똑같은 후보를 뺀 것 같습니다.
    '문턱 이하'이므로 <가 아니라 <=로 견줍니다. 그래야 표준오차가 0일 때도 가장 좋은 후보가 남습니다."""
    return _rule(lams, errors, within=np.less)


def strict_threshold__keeping_the_best(lams, errors):
    least = errors.mean(axis=1).min()
    return _rule(lams, errors, within=lambda mean, limit: mean < limit or mean == least)


def strict_threshold__keeping_the_first_best(lams, errors):
    means, (_, threshold) = errors.mean(axis=1), _rule(lams, errors)
    return max([lams[means.argmin()], *np.array(lams)[means < threshold]]), threshold


def smallest_lambda(lams, errors):
    """문턱 안에서 가장 작은 λ를 고른 것 같습니다.
    λ는 벌점의 세기이므로 클수록 단순한 모형입니다."""
    return _rule(lams, errors, pick=min)


def assumes_sorted(lams, errors):
    """lams가 정렬되어 있다고 보고 자리로 고른 것 같습니다.
    후보는 아무 순서로나 옵니다. 문턱 안의 후보 가운데 값이 가장 큰 것을 고르세요."""
    return _rule(lams, errors, pick=lambda inside: inside[-1])


def assumes_sorted__descending(lams, errors):
    return _rule(lams, errors, pick=lambda inside: inside[0])


def keeps_the_minimum(lams, errors):
    """문턱은 구했지만 평균이 가장 작은 λ를 그대로 돌려준 것 같습니다.
    문턱 안에 드는 후보 가운데 가장 큰 λ를 골라야 합니다."""
    return lams[np.argmin(errors.mean(axis=1))], _rule(lams, errors)[1]


def returns_index(lams, errors):
    """λ의 값이 아니라 lams에서의 자리 번호를 돌려준 것 같습니다.
    그 자리에 있는 값을 돌려주세요."""
    lam, threshold = _rule(lams, errors)
    return list(lams).index(lam), threshold


def last_of_tied_minima(lams, errors):
    """평균이 가장 작은 후보가 여럿일 때 마지막 것으로 문턱을 정한 것 같습니다.
    맨 앞의 후보를 씁니다. 반복문으로 찾는다면 <=가 아니라 <일 때만 바꾸세요."""
    return _rule(lams, errors, best=lambda means: np.flatnonzero(means == means.min())[-1])
