import numpy as np


def _regret(
    fit,
    X,
    y,
    lams,
    errors,
    X_new,
    y_new,
    *,
    summary=np.mean,
    loss=lambda r: np.mean(r**2),
    ties=(None, None),
    gap=lambda cv, true, picked, best: true[picked] - true[best],
):
    cv = summary(errors, axis=1)
    true = np.array([loss(y_new - fit(X, y, lam)(X_new)) for lam in lams])
    picked, best = (
        min(np.flatnonzero(values == values.min()), key=tie)
        for values, tie in zip((cv, true), ties)
    )
    return lams[picked], lams[best], gap(cv, true, picked, best)


def regret_from_cv_values(*problem):
    """손해를 교차검증 값끼리의 차로 구한 것 같습니다.
    교차검증 값은 고르는 데에만 씁니다. 손해는 두 λ의 참 오차끼리 뺀 값입니다."""
    return _regret(*problem, gap=lambda cv, true, picked, best: cv[picked] - cv[best])


def regret_from_cv_values__reversed(*problem):
    return _regret(*problem, gap=lambda cv, true, picked, best: cv[best] - cv[picked])


def cv_value_against_true_error(*problem):
    """교차검증 값과 참 오차를 서로 뺀 것 같습니다.
    그 차는 교차검증 값이 빗나간 정도이지 손해가 아닙니다. 고른 λ도 참 오차로 재서 견주세요."""
    return _regret(*problem, gap=lambda cv, true, picked, best: cv[picked] - true[best])


def cv_value_against_true_error__same_lambda(*problem):
    return _regret(*problem, gap=lambda cv, true, picked, best: cv[picked] - true[picked])


def cv_value_against_true_error__optimism(*problem):
    return _regret(*problem, gap=lambda cv, true, picked, best: true[picked] - cv[picked])


def nothing_subtracted(*problem):
    """고른 λ의 참 오차를 그대로 손해로 돌려준 것 같습니다.
    가장 좋은 λ를 골랐어도 남았을 오차는 손해가 아닙니다. best의 참 오차를 빼세요."""
    return _regret(*problem, gap=lambda cv, true, picked, best: true[picked])


def picks_swapped(*problem):
    """picked와 best의 자리가 바뀐 것 같습니다.
    교차검증이 고른 λ가 먼저이고, 참 오차가 가장 작은 λ가 그다음입니다."""
    picked, best, regret = _regret(*problem)
    return best, picked, regret


def training_error_as_truth(fit, X, y, lams, errors, X_new, y_new):
    """참 오차를 학습에 쓴 X, y에서 잰 것 같습니다.
    그것은 학습 오차라서 벌점이 작을수록 작아집니다. 참 오차는 X_new, y_new에서 재세요."""
    return _regret(fit, X, y, lams, errors, X, y)


def trains_on_new_data(fit, X, y, lams, errors, X_new, y_new):
    """X_new, y_new를 학습에 쓴 것 같습니다.
    새 자료는 점수를 매기는 데에만 씁니다. 학습은 X, y로 하세요."""
    return _regret(fit, X_new, y_new, lams, errors, X_new, y_new)


def trains_on_new_data__too(fit, X, y, lams, errors, X_new, y_new):
    return _regret(fit, np.vstack([X, X_new]), np.append(y, y_new), lams, errors, X_new, y_new)


def not_the_mean_of_folds(*problem):
    """겹별 오차의 평균이 아닌 값으로 후보를 견준 것 같습니다.
    가장 작은 칸이나 중앙값이 아니라, fold_errors의 행마다 낸 평균이 교차검증 값입니다."""
    return _regret(*problem, summary=np.min)


def not_the_mean_of_folds__median(*problem):
    return _regret(*problem, summary=np.median)


def averages_over_candidates(fit, X, y, lams, errors, X_new, y_new):
    """fold_errors를 열마다 평균 낸 것 같습니다.
    한 후보의 겹별 오차는 한 행에 있습니다. axis=0이 아니라 axis=1로 평균을 내세요."""
    return _regret(fit, X, y, lams, errors.T, X_new, y_new)


def sum_of_squares(*problem):
    """참 오차를 구할 때 제곱오차를 더하기만 한 것 같습니다.
    새 자료의 행 수로 나눠 평균을 내세요."""
    return _regret(*problem, loss=lambda r: r @ r)


def root_mean_square(*problem):
    """참 오차에 제곱근을 씌운 것 같습니다.
    이 강의의 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _regret(*problem, loss=lambda r: np.sqrt(np.mean(r**2)))


def returns_indices(fit, X, y, lams, *rest):
    """λ의 값이 아니라 lams에서의 자리 번호를 돌려준 것 같습니다.
    그 자리에 있는 값을 돌려주세요."""
    picked, best, regret = _regret(fit, X, y, lams, *rest)
    return list(lams).index(picked), list(lams).index(best), regret


def last_of_tied(*problem):
    """동점일 때 뒤의 후보를 고른 것 같습니다.
    맨 앞의 것을 고릅니다. 반복문으로 찾는다면 <=가 아니라 <일 때만 바꾸세요."""
    return _regret(*problem, ties=(np.negative, np.negative))


def last_of_tied__picked(*problem):
    return _regret(*problem, ties=(np.negative, None))


def last_of_tied__best(*problem):
    return _regret(*problem, ties=(None, np.negative))


def tie_broken_by_size(fit, X, y, lams, *rest):
    """동점일 때 더 작은 λ를 고른 것 같습니다.
    lams를 정렬하거나 (오차, λ) 쌍을 견주면 그렇게 됩니다. 받은 순서에서 맨 앞의 것을 고르세요."""
    return _regret(fit, X, y, lams, *rest, ties=(lams.__getitem__,) * 2)
