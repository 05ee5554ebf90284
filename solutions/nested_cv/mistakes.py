import numpy as np

CONCEPT = [
    "outer_rows_leak_inside",
    "picks_by_training_error",
    "picks_on_outer_fold",
    "reports_inner_error",
    "refits_on_all_rows",
    "one_lambda_for_all",
]
EDGES = [
    "pooled_rows",
    "last_of_tied",
    "tie_broken_by_size",
    "assumes_equal_counts",
    "rows_out_of_step",
]


def _others(folds, i):
    return np.concatenate(folds[:i] + folds[i + 1 :])


def _all(folds, i):
    return np.concatenate(folds)


def _mean(values):
    return sum(values) / len(values)


def _mse(residuals, mean):
    return mean(residuals**2)


def _rmse(residuals, mean):
    return np.sqrt(mean(residuals**2))


def _mae(residuals, mean):
    return mean(np.abs(residuals))


def _of_folds(errors, pooled):
    """`pooled()` is the error of all the folds' rows taken together."""
    return _mean(errors)


def _pooled(errors, pooled):
    return pooled()


def _first(places):
    return places[0]


def _last(places):
    return places[-1]


def _place(curves, best, tied):
    """The candidate that has the best value in any of these curves."""
    values = np.concatenate(curves)
    return tied(np.flatnonzero(values == best(values)) % len(curves[0]))


def _answer(
    fit,
    X,
    y,
    lams,
    outer,
    inner,
    *,
    exams=lambda outer, inner, i: (inner[i], range(len(inner[i]))),
    inner_training=_others,
    inner_loss=_mse,
    inner_combine=_of_folds,
    rivals=lambda curves, i: [curves[i]],
    best=min,
    tied=_first,
    refit_lam=lambda pick: pick,
    outer_training=_others,
    outer_loss=_mse,
    outer_combine=_of_folds,
    paired=lambda rows: (rows, rows),
    mean=_mean,
    reported=lambda errors, curves: errors,
):
    def residuals(lam, train, labels, test):
        asked, compared = paired(test)
        return y[compared] - fit(X[train], labels, lam)(X[asked])

    def inner_value(lam, folds, numbers):
        misses = []
        for j in numbers:
            train = inner_training(folds, j)
            labels = y[train]  # step: 안쪽 겹에서 fit에 넘기는 y
            misses.append(residuals(lam, train, labels, folds[j]))
        errors = [inner_loss(fold, mean) for fold in misses]  # step: 안쪽 겹별 오차
        return inner_combine(errors, lambda: inner_loss(np.concatenate(misses), mean))

    curves, picks, misses = [], [], []
    for i in range(len(outer)):
        exam = exams(outer, inner, i)
        curve = [inner_value(lam, *exam) for lam in lams]  # step: 후보별 안쪽 교차검증 오차
        curves.append(curve)
    for i, test in enumerate(outer):
        pick = lams[_place(rivals(curves, i), best, tied)]  # step: 고른 λ
        train = outer_training(outer, i)
        labels = y[train]  # step: 다시 학습할 때 fit에 넘기는 y
        misses.append(residuals(refit_lam(pick), train, labels, test))
        picks.append(pick)
    errors = reported([outer_loss(fold, mean) for fold in misses], curves)  # step: 바깥 겹별 오차
    return outer_combine(errors, lambda: outer_loss(np.concatenate(misses), mean)), picks


def outer_rows_leak_inside(fit, X, y, lams, outer, inner):
    """안쪽 학습에 바깥 시험 행이 섞여 든 것 같습니다.
    전체 행에서 안쪽 겹만 빼면 바깥 겹이 남습니다. 안쪽 학습 행은 inner_folds[i]의 나머지 겹뿐입니다."""
    return _answer(
        fit,
        X,
        y,
        lams,
        outer,
        inner,
        inner_training=lambda folds, j: np.delete(np.arange(len(y)), folds[j]),
    )


def picks_by_training_error(fit, X, y, lams, outer, inner):
    """λ를 고를 때 학습에 쓴 행으로 점수를 매긴 것 같습니다.
    그러면 벌점이 작은 후보가 유리해집니다. 안쪽 겹마다 그 겹을 빼고 학습하세요."""
    return _answer(fit, X, y, lams, outer, inner, inner_training=_all)


def picks_on_outer_fold(fit, X, y, lams, outer, inner):
    """바깥 겹의 오차를 보고 λ를 고른 것 같습니다.
    고르는 데 쓴 시험지로 성능까지 재면 실제보다 좋게 나옵니다. λ는 inner_folds[i]만으로 고르세요."""
    return _answer(fit, X, y, lams, outer, inner, exams=lambda outer, inner, i: (outer, [i]))


def picks_on_outer_fold__one_for_all(fit, X, y, lams, outer, inner):
    return _answer(
        fit, X, y, lams, outer, inner, exams=lambda outer, inner, i: (outer, range(len(outer)))
    )


def assumes_equal_counts(fit, X, y, lams, outer, inner):
    """모든 바깥 겹에서 안쪽 겹의 수가 첫 바깥 겹과 같다고 본 것 같습니다.
    안쪽 겹의 수는 바깥 겹마다 다를 수 있습니다. inner_folds[i]의 겹을 모두 쓰세요."""
    numbers = range(len(inner[0]))
    return _answer(
        fit,
        X,
        y,
        lams,
        outer,
        inner,
        exams=lambda outer, inner, i: (inner[i][: len(numbers)], numbers),
    )


def reports_inner_error(fit, X, y, lams, outer, inner):
    """안쪽 교차검증의 최솟값을 오차로 돌려준 것 같습니다.
    그 값은 고르는 데 쓴 것이라 실제보다 작습니다. 고른 λ로 다시 학습해 바깥 겹에서 재세요."""
    return _answer(
        fit, X, y, lams, outer, inner, reported=lambda errors, curves: np.min(curves, axis=1)
    )


def refits_on_all_rows(fit, X, y, lams, outer, inner):
    """고른 λ로 다시 학습할 때 바깥 시험 행까지 넣은 것 같습니다.
    다시 학습하는 데에는 그 바깥 겹을 뺀 행만 씁니다."""
    return _answer(fit, X, y, lams, outer, inner, outer_training=_all)


def refits_on_inner_rows(fit, X, y, lams, outer, inner):
    """마지막 안쪽 겹의 학습 행으로 만든 모형을 바깥 겹에서 잰 것 같습니다.
    고른 λ로 바깥 학습 행 전체를 다시 학습하세요.
    if `for `: 안쪽 반복문이 바깥의 변수를 덮어쓰지 않는지 확인하세요."""
    return _answer(
        fit, X, y, lams, outer, inner, outer_training=lambda outer, i: np.concatenate(inner[i][:-1])
    )


def refits_with_last_lambda(fit, X, y, lams, outer, inner):
    """고른 λ가 아니라 마지막 후보로 다시 학습한 것 같습니다.
    fit에는 고른 값을 넘기세요.
    if `for `: 반복문이 끝난 뒤의 반복 변수에는 마지막 후보가 남아 있습니다."""
    return _answer(fit, X, y, lams, outer, inner, refit_lam=lambda pick: lams[-1])


def best_carried_over(fit, X, y, lams, outer, inner):
    """앞 바깥 겹에서 찾은 최솟값을 다음 겹까지 끌고 간 것 같습니다.
    '지금까지 가장 작은 오차'는 바깥 겹마다 처음부터 다시 찾아야 합니다."""
    return _answer(fit, X, y, lams, outer, inner, rivals=lambda curves, i: curves[: i + 1])


def one_lambda_for_all(fit, X, y, lams, outer, inner):
    """모든 바깥 겹의 안쪽 오차를 합쳐 λ 하나를 고른 것 같습니다.
    다른 바깥 겹의 안쪽에는 이 겹의 시험 행이 들어 있습니다. λ는 바깥 겹마다 따로 고르세요."""
    return _answer(
        fit, X, y, lams, outer, inner, rivals=lambda curves, i: [np.mean(curves, axis=0)]
    )


def picks_the_largest_error(fit, X, y, lams, outer, inner):
    """안쪽 오차가 가장 큰 λ를 고른 것 같습니다.
    오차는 작을수록 좋습니다.
    if `argmax`: argmax는 가장 큰 값의 자리를 줍니다."""
    return _answer(fit, X, y, lams, outer, inner, best=max)


def one_inner_fold_only(fit, X, y, lams, outer, inner):
    """안쪽 겹 하나의 오차만 보고 λ를 고른 것 같습니다.
    후보마다 모든 안쪽 겹의 오차를 평균 낸 뒤에 견주세요."""
    return _answer(fit, X, y, lams, outer, inner, inner_combine=lambda errors, pooled: errors[-1])


def one_inner_fold_only__luckiest(fit, X, y, lams, outer, inner):
    return _answer(fit, X, y, lams, outer, inner, inner_combine=lambda errors, pooled: min(errors))


def pooled_rows(fit, X, y, lams, outer, inner):
    """큰 겹에 더 큰 비중을 주어, 여러 겹의 행을 한데 모은 것처럼 평균 낸 것 같습니다.
    안쪽에서도 바깥에서도 겹마다 평균을 내고, 그 값들을 가중치 없이 평균 내세요."""
    return _answer(fit, X, y, lams, outer, inner, outer_combine=_pooled)


def pooled_rows__inside(fit, X, y, lams, outer, inner):
    return _answer(fit, X, y, lams, outer, inner, inner_combine=_pooled)


def pooled_rows__both(fit, X, y, lams, outer, inner):
    return _answer(fit, X, y, lams, outer, inner, inner_combine=_pooled, outer_combine=_pooled)


def root_mean_square(fit, X, y, lams, outer, inner):
    """겹의 오차에 제곱근을 씌운 것 같습니다.
    안쪽에서도 바깥에서도 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _answer(fit, X, y, lams, outer, inner, inner_loss=_rmse, outer_loss=_rmse)


def root_mean_square__inside(fit, X, y, lams, outer, inner):
    return _answer(fit, X, y, lams, outer, inner, inner_loss=_rmse)


def absolute_error(fit, X, y, lams, outer, inner):
    """차를 제곱하지 않고 그 크기(절댓값)를 평균 낸 것 같습니다.
    이 강의의 오차는 평균제곱오차입니다."""
    return _answer(fit, X, y, lams, outer, inner, inner_loss=_mae, outer_loss=_mae)


def sum_within_fold(fit, X, y, lams, outer, inner):
    """겹 안에서 제곱오차를 더하기만 한 것 같습니다.
    겹의 오차는 합이 아니라 평균입니다."""
    return _answer(fit, X, y, lams, outer, inner, mean=sum)


def rows_out_of_step(fit, X, y, lams, outer, inner):
    """예측과 y를 서로 다른 행 순서로 견준 것 같습니다.
    겹 안의 행 번호는 정렬되어 있지 않을 수 있습니다. 시험 행의 X와 y를 같은 순서로 꺼내세요."""
    return _answer(fit, X, y, lams, outer, inner, paired=lambda rows: (np.sort(rows), rows))


def sum_over_folds(fit, X, y, lams, outer, inner):
    """바깥 겹의 오차를 더하기만 한 것 같습니다.
    바깥 겹의 수로 나눠 평균을 내세요."""
    return _answer(fit, X, y, lams, outer, inner, outer_combine=lambda errors, pooled: sum(errors))


def one_outer_fold_only(fit, X, y, lams, outer, inner):
    """마지막 바깥 겹의 오차만 돌려준 것 같습니다.
    error는 모든 바깥 겹에서 잰 오차의 평균입니다."""
    return _answer(fit, X, y, lams, outer, inner, outer_combine=lambda errors, pooled: errors[-1])


def returns_indices(fit, X, y, lams, outer, inner):
    """picks에 λ의 값이 아니라 lams에서의 자리 번호를 담은 것 같습니다.
    그 자리에 있는 값을 담으세요."""
    error, picks = _answer(fit, X, y, lams, outer, inner)
    return error, [list(lams).index(lam) for lam in picks]


def last_of_tied(fit, X, y, lams, outer, inner):
    """동점일 때 뒤의 후보를 고른 것 같습니다.
    lams에서 맨 앞의 것을 고릅니다.
    if `<=`: <=로 견주면 값이 같을 때도 뒤의 후보로 바뀝니다."""
    return _answer(fit, X, y, lams, outer, inner, tied=_last)


def tie_broken_by_size(fit, X, y, lams, outer, inner):
    """동점일 때 λ의 크기로 고른 것 같습니다.
    받은 lams의 순서에서 맨 앞의 것을 고르세요.
    if `zip(`: (오차, λ) 쌍끼리 견주면 오차가 같을 때 λ를 견줍니다."""
    return _answer(
        fit, X, y, lams, outer, inner, tied=lambda places: min(places, key=lambda i: lams[i])
    )


def tie_broken_by_size__largest(fit, X, y, lams, outer, inner):
    return _answer(
        fit, X, y, lams, outer, inner, tied=lambda places: max(places, key=lambda i: lams[i])
    )
