import numpy as np


def _others(folds, i):
    return np.concatenate(folds[:i] + folds[i + 1 :])


def _losses(fit, X, y, lam, folds, i, train=_others):
    rows, test = train(folds, i), folds[i]
    return (y[test] - fit(X[rows], y[rows], lam)(X[test])) ** 2


def _mean(losses):
    return sum(fold.sum() / len(fold) for fold in losses) / len(losses)


def _pooled(losses):
    return np.concatenate(losses).mean()


def _curve(fit, X, y, lams, folds, train=_others, average=_mean):
    numbers = range(len(folds))
    return [average([_losses(fit, X, y, lam, folds, i, train) for i in numbers]) for lam in lams]


def _picks(fit, X, y, lams, inner, best=np.argmin, **slips):
    return [lams[best(_curve(fit, X, y, lams, folds, **slips))] for folds in inner]


def _scored(fit, X, y, outer, picks, train=_others, average=_mean):
    losses = [_losses(fit, X, y, lam, outer, i, train) for i, lam in enumerate(picks)]
    return average(losses), picks


def _nested(fit, X, y, lams, outer, inner, **slips):
    return _scored(fit, X, y, outer, _picks(fit, X, y, lams, inner, **slips))


def _averaged(average, fit, X, y, lams, outer, inner):
    picks = _picks(fit, X, y, lams, inner, average=average)
    return _scored(fit, X, y, outer, picks, average=average)


def _mean_root(losses):
    return sum((fold.sum() / len(fold)) ** 0.5 for fold in losses) / len(losses)


def outer_rows_leak_inside(fit, X, y, lams, outer, inner):
    """안쪽 학습에 바깥 시험 행이 섞여 든 것 같습니다.
    전체 행에서 안쪽 겹만 빼면 바깥 겹이 남습니다. 안쪽 학습 행은 inner_folds[i]의 나머지 겹만 이어서 만드세요."""
    rows = np.arange(len(y))
    return _nested(fit, X, y, lams, outer, inner, train=lambda f, i: np.delete(rows, f[i]))


def picks_by_training_error(fit, X, y, lams, outer, inner):
    """λ를 고를 때 학습에 쓴 행으로 점수를 매긴 것 같습니다.
    그러면 벌점이 작은 후보가 유리해집니다. 안쪽 겹마다 그 겹을 빼고 학습하세요."""
    return _nested(fit, X, y, lams, outer, inner, train=lambda f, i: np.concatenate(f))


def picks_on_outer_fold(fit, X, y, lams, outer, inner):
    """바깥 겹의 오차를 보고 λ를 고른 것 같습니다.
    고르는 데 쓴 시험지로 성능까지 재면 실제보다 좋게 나옵니다. λ는 inner_folds[i]만으로 고르세요."""
    errors = [[_losses(fit, X, y, lam, outer, i).mean() for lam in lams] for i in range(len(outer))]
    return _scored(fit, X, y, outer, [lams[np.argmin(row)] for row in errors])


def picks_on_outer_fold__one_for_all(fit, X, y, lams, outer, inner):
    return _scored(fit, X, y, outer, _picks(fit, X, y, lams, [outer]) * len(outer))


def reports_inner_error(fit, X, y, lams, outer, inner):
    """안쪽 교차검증의 최솟값을 오차로 돌려준 것 같습니다.
    그 값은 고르는 데 쓴 것이라 실제보다 작습니다. 고른 λ로 다시 학습해 바깥 겹에서 재세요."""
    curves = [_curve(fit, X, y, lams, folds) for folds in inner]
    return np.min(curves, axis=1).mean(), [lams[np.argmin(curve)] for curve in curves]


def refits_on_all_rows(fit, X, y, lams, outer, inner):
    """고른 λ로 다시 학습할 때 바깥 시험 행까지 넣은 것 같습니다.
    다시 학습하는 데에는 그 바깥 겹을 뺀 행만 씁니다."""
    picks = _picks(fit, X, y, lams, inner)
    return _scored(fit, X, y, outer, picks, train=lambda f, i: np.concatenate(f))


def refits_on_inner_rows(fit, X, y, lams, outer, inner):
    """마지막 안쪽 겹의 학습 행으로 만든 모형을 바깥 겹에서 잰 것 같습니다.
    고른 λ로 바깥 학습 행 전체를 다시 학습하세요. 안쪽 반복문이 바깥의 변수를 덮어쓰지 않는지도 확인하세요."""
    picks = _picks(fit, X, y, lams, inner)
    return _scored(fit, X, y, outer, picks, train=lambda _, i: np.concatenate(inner[i][:-1]))


def refits_with_last_lambda(fit, X, y, lams, outer, inner):
    """고른 λ가 아니라 마지막 후보로 다시 학습한 것 같습니다.
    반복문이 끝난 뒤의 lam은 마지막 후보입니다. fit에는 고른 값을 넘기세요."""
    return _scored(fit, X, y, outer, [lams[-1]] * len(outer))[0], _picks(fit, X, y, lams, inner)


def best_carried_over(fit, X, y, lams, outer, inner):
    """앞 바깥 겹에서 찾은 최솟값을 다음 겹까지 끌고 간 것 같습니다.
    '지금까지 가장 작은 오차'는 바깥 겹마다 처음부터 다시 찾아야 합니다."""
    curves = np.array([_curve(fit, X, y, lams, folds) for folds in inner])
    picks = [lams[curves[: i + 1].argmin() % len(lams)] for i in range(len(outer))]
    return _scored(fit, X, y, outer, picks)


def picks_the_largest_error(fit, X, y, lams, outer, inner):
    """안쪽 오차가 가장 큰 λ를 고른 것 같습니다.
    오차는 작을수록 좋습니다. argmax가 아니라 argmin입니다."""
    return _nested(fit, X, y, lams, outer, inner, best=np.argmax)


def one_inner_fold_only(fit, X, y, lams, outer, inner):
    """안쪽 겹 하나의 오차만 보고 λ를 고른 것 같습니다.
    후보마다 모든 안쪽 겹의 오차를 평균 낸 뒤에 견주세요."""
    return _nested(fit, X, y, lams, outer, inner, average=lambda losses: losses[-1].mean())


def one_inner_fold_only__luckiest(fit, X, y, lams, outer, inner):
    return _nested(fit, X, y, lams, outer, inner, average=lambda losses: min(map(np.mean, losses)))


def pooled_rows(fit, X, y, lams, outer, inner):
    """여러 겹의 제곱오차를 한데 모아 평균 낸 것 같습니다.
    그러면 큰 겹의 비중이 커집니다. 안쪽에서도 바깥에서도 겹마다 평균을 내고, 그 값들을 가중치 없이 평균 내세요."""
    return _scored(fit, X, y, outer, _picks(fit, X, y, lams, inner), average=_pooled)


def pooled_rows__inside(fit, X, y, lams, outer, inner):
    return _nested(fit, X, y, lams, outer, inner, average=_pooled)


def pooled_rows__both(*problem):
    return _averaged(_pooled, *problem)


def root_mean_square(*problem):
    """겹의 오차에 제곱근을 씌운 것 같습니다.
    안쪽에서도 바깥에서도 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _averaged(_mean_root, *problem)


def root_mean_square__inside(*problem):
    return _nested(*problem, average=_mean_root)


def sum_over_folds(*problem):
    """바깥 겹의 오차를 더하기만 한 것 같습니다.
    바깥 겹의 수로 나눠 평균을 내세요."""
    error, picks = _nested(*problem)
    return error * len(picks), picks


def returns_indices(fit, X, y, lams, outer, inner):
    """picks에 λ의 값이 아니라 lams에서의 자리 번호를 담은 것 같습니다.
    그 자리에 있는 값을 담으세요."""
    error, picks = _nested(fit, X, y, lams, outer, inner)
    return error, [list(lams).index(lam) for lam in picks]


def last_of_tied(fit, X, y, lams, outer, inner):
    """안쪽 오차가 같을 때 뒤의 후보를 고른 것 같습니다.
    맨 앞의 것을 고릅니다. 반복문으로 찾는다면 <=가 아니라 <일 때만 바꾸세요."""
    return _nested(fit, X, y, lams[::-1], outer, inner)


def tie_broken_by_size(fit, X, y, lams, outer, inner):
    """안쪽 오차가 같을 때 λ의 크기로 고른 것 같습니다.
    lams를 정렬하거나 (오차, λ) 쌍을 견주면 그렇게 됩니다. 받은 순서에서 맨 앞의 것을 고르세요."""
    return _nested(fit, X, y, sorted(lams), outer, inner)


def tie_broken_by_size__largest(fit, X, y, lams, outer, inner):
    return _nested(fit, X, y, sorted(lams, reverse=True), outer, inner)
