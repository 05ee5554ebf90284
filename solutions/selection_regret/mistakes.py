import numpy as np

CONCEPT = [
    "regret_from_cv_values",
    "cv_value_against_true_error",
    "nothing_subtracted",
    "training_error_as_truth",
    "trains_on_new_data",
    "picked_by_true_error",
]
EDGES = ["last_of_tied", "tie_broken_by_size", "lams_sorted_alone", "lists_only"]


def _least(values, tie):
    return min(np.flatnonzero(values == values.min()), key=tie)


def _answer(
    fit,
    X,
    y,
    lams,
    errors,
    X_new,
    y_new,
    *,
    summary=np.mean,
    seen=lambda own, new: own,
    exam=lambda own, new: new,
    loss=lambda r: np.mean(r**2),
    picked_by=lambda cv, true: cv,
    best_by=lambda cv, true: true,
    picked_tie=None,
    best_tie=None,
    gap=lambda cv, true, picked, best: true[picked] - true[best],
):
    cv = summary(errors, axis=1)  # step: 후보별 교차검증 값
    X_exam, y_exam = exam((X, y), (X_new, y_new))
    true = np.empty(len(lams))
    for i, lam in enumerate(lams):
        predictions = fit(*seen((X, y), (X_new, y_new)), lam)(X_exam)  # step: 새 자료의 예측
        error = loss(y_exam - predictions)  # step: 후보별 참 오차
        true[i] = error
    picked, best = _least(picked_by(cv, true), picked_tie), _least(best_by(cv, true), best_tie)
    picked_lam = lams[picked]  # step: 교차검증이 고른 λ
    best_lam = lams[best]  # step: 참 오차가 가장 작은 λ
    regret = gap(cv, true, picked, best)  # step: 손해
    return picked_lam, best_lam, regret


def regret_from_cv_values(*problem):
    """손해를 교차검증 값끼리의 차로 구한 것 같습니다.
    교차검증 값은 고르는 데에만 씁니다. 손해는 두 λ의 참 오차끼리 뺀 값입니다."""
    return _answer(*problem, gap=lambda cv, true, picked, best: cv[picked] - cv[best])


def regret_from_cv_values__reversed(*problem):
    return _answer(*problem, gap=lambda cv, true, picked, best: cv[best] - cv[picked])


def cv_value_against_true_error(*problem):
    """교차검증 값과 참 오차를 서로 뺀 것 같습니다.
    손해는 참 오차끼리의 차입니다. 고른 λ도 참 오차로 재서 견주세요."""
    return _answer(*problem, gap=lambda cv, true, picked, best: cv[picked] - true[best])


def cv_value_against_true_error__same_lambda(*problem):
    return _answer(*problem, gap=lambda cv, true, picked, best: cv[picked] - true[picked])


def cv_value_against_true_error__optimism(*problem):
    return _answer(*problem, gap=lambda cv, true, picked, best: true[picked] - cv[picked])


def nothing_subtracted(*problem):
    """고른 λ의 참 오차를 그대로 손해로 돌려준 것 같습니다.
    가장 좋은 λ를 골랐어도 남았을 오차는 손해가 아닙니다. best의 참 오차를 빼세요."""
    return _answer(*problem, gap=lambda cv, true, picked, best: true[picked])


def regret_reversed(*problem):
    """best의 참 오차에서 picked의 참 오차를 뺀 것 같습니다.
    손해는 picked의 참 오차가 얼마나 더 큰지이므로 음수가 될 수 없습니다."""
    return _answer(*problem, gap=lambda cv, true, picked, best: true[best] - true[picked])


def regret_of_lambdas(*problem):
    """손해를 두 λ의 값끼리 빼서 구한 것 같습니다.
    손해는 두 λ의 참 오차끼리 뺀 값입니다."""
    lams = problem[3]
    return _answer(*problem, gap=lambda cv, true, picked, best: lams[picked] - lams[best])


def regret_of_lambdas__distance(*problem):
    lams = problem[3]
    return _answer(*problem, gap=lambda cv, true, picked, best: abs(lams[picked] - lams[best]))


def picks_swapped(*problem):
    """picked와 best의 자리가 바뀐 것 같습니다.
    교차검증이 고른 λ가 먼저이고, 참 오차가 가장 작은 λ가 그다음입니다."""
    picked, best, regret = _answer(*problem)
    return best, picked, regret


def picked_by_true_error(*problem):
    """picked도 참 오차를 보고 고른 것 같습니다.
    교차검증은 새 자료를 보지 못합니다. picked는 fold_errors만으로 고릅니다."""
    return _answer(*problem, picked_by=lambda cv, true: true)


def largest_for_least(*problem):
    """오차가 가장 큰 후보를 고른 것 같습니다.
    오차는 작을수록 좋습니다. picked도 best도 값이 가장 작은 후보입니다."""
    return _answer(*problem, picked_by=lambda cv, true: -cv, best_by=lambda cv, true: -true)


def largest_for_least__picked(*problem):
    return _answer(*problem, picked_by=lambda cv, true: -cv)


def largest_for_least__best(*problem):
    return _answer(*problem, best_by=lambda cv, true: -true)


def training_error_as_truth(*problem):
    """참 오차를 학습에 쓴 X, y에서 잰 것 같습니다.
    그것은 학습 오차라서 벌점이 작을수록 작아집니다. 참 오차는 X_new, y_new에서 재세요."""
    return _answer(*problem, exam=lambda own, new: own)


def trains_on_new_data(*problem):
    """X_new, y_new를 학습에 쓴 것 같습니다.
    새 자료는 점수를 매기는 데에만 씁니다. 학습은 X, y로 하세요."""
    return _answer(*problem, seen=lambda own, new: new)


def trains_on_new_data__too(*problem):
    return _answer(*problem, seen=lambda own, new: map(np.concatenate, zip(own, new)))


def not_the_mean_of_folds(*problem):
    """겹별 오차의 평균이 아닌 값으로 후보를 견준 것 같습니다.
    fold_errors의 행마다 낸 평균이 그 후보의 교차검증 값입니다."""
    return _answer(*problem, summary=np.min)


def not_the_mean_of_folds__median(*problem):
    return _answer(*problem, summary=np.median)


def averages_over_candidates(*problem):
    """fold_errors를 열마다 평균 낸 것 같습니다.
    한 후보의 겹별 오차는 한 행에 있습니다. 행마다 평균을 내세요.
    if `axis=0`: axis=0은 열마다 값을 하나씩 냅니다."""
    return _answer(*problem, summary=lambda errors, axis: errors.mean(axis=0))


def sum_of_squares(*problem):
    """참 오차를 구할 때 제곱오차를 더하기만 한 것 같습니다.
    새 자료의 행 수로 나눠 평균을 내세요."""
    return _answer(*problem, loss=lambda r: r @ r)


def divided_by_n(*problem):
    """새 자료의 제곱오차 합을 학습 자료의 행 수로 나눈 것 같습니다.
    참 오차는 새 자료의 행 수로 나눕니다."""
    return _answer(*problem, loss=lambda r: r @ r / len(problem[2]))


def root_mean_square(*problem):
    """참 오차에 제곱근을 씌운 것 같습니다.
    이 강의의 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _answer(*problem, loss=lambda r: np.sqrt(np.mean(r**2)))


def other_loss(*problem):
    """참 오차로 평균제곱오차가 아닌 것을 잰 것 같습니다.
    예측과 y_new의 차를 행마다 제곱한 뒤에 평균을 냅니다."""
    return _answer(*problem, loss=lambda r: np.mean(np.abs(r)))


def other_loss__squared_mean(*problem):
    return _answer(*problem, loss=lambda r: np.mean(r) ** 2)


def returns_indices(fit, X, y, lams, *rest):
    """λ의 값이 아니라 lams에서의 자리 번호를 돌려준 것 같습니다.
    그 자리에 있는 값을 돌려주세요."""
    picked, best, regret = _answer(fit, X, y, lams, *rest)
    return list(lams).index(picked), list(lams).index(best), regret


def last_of_tied(*problem):
    """동점일 때 뒤의 후보를 고른 것 같습니다.
    lams에서 맨 앞의 것을 고릅니다.
    if `<=`: <=로 견주면 값이 같을 때도 뒤의 후보로 바뀝니다."""
    return _answer(*problem, picked_tie=np.negative, best_tie=np.negative)


def last_of_tied__picked(*problem):
    return _answer(*problem, picked_tie=np.negative)


def last_of_tied__best(*problem):
    return _answer(*problem, best_tie=np.negative)


def tie_broken_by_size(*problem):
    """동점일 때 더 작은 λ를 고른 것 같습니다.
    받은 순서에서 맨 앞의 것을 고르세요.
    if `zip`: (오차, λ) 쌍끼리 견주면 오차가 같을 때 λ의 크기로 정해집니다."""
    size = problem[3].__getitem__
    return _answer(*problem, picked_tie=size, best_tie=size)


def tie_broken_by_size__picked(*problem):
    return _answer(*problem, picked_tie=problem[3].__getitem__)


def tie_broken_by_size__best(*problem):
    return _answer(*problem, best_tie=problem[3].__getitem__)


def lams_sorted_alone(fit, X, y, lams, *rest):
    """lams만 정렬해서 fold_errors의 행과 짝이 어긋난 것 같습니다.
    fold_errors의 i번째 행은 받은 그대로의 lams[i]의 것입니다."""
    return _answer(fit, X, y, sorted(lams), *rest)


def lists_only(fit, X, y, lams, *rest):
    """lams가 배열이면 오류가 납니다.
    lams는 리스트일 수도 배열일 수도 있습니다.
    if `.index(`: 배열에는 index 메서드가 없습니다."""
    picked, best, regret = _answer(fit, X, y, lams, *rest)
    return lams[lams.index(picked)], best, regret
