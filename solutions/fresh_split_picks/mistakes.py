import numpy as np

CONCEPT = [
    "one_split_for_fresh",
    "averaged_over_splits",
    "minimum_for_fresh",
    "compares_splits",
    "one_split_for_shared",
    "trains_on_test_rows",
]
EDGES = [
    "pooled_rows",
    "last_of_tied",
    "tie_broken_by_size",
    "sorted_candidates",
    "rows_out_of_step",
]


def _others(y, test):
    return np.delete(np.arange(len(y)), test)


def _all(y, test):
    return np.arange(len(y))


def _fold(y, test):
    return test


def _mean(values):
    return sum(values) / len(values)


def _mse(residuals, mean):
    return mean(residuals**2)


def _of_folds(errors, pooled):
    """`pooled()` is the error of all the folds' rows taken together."""
    return _mean(errors)


def _residuals(
    fit, X, y, lam, test, training=_others, scored=_fold, paired=lambda rows: (rows, rows)
):
    train = training(y, test)
    labels = y[train]  # step: fit에 넘기는 y
    asked, compared = paired(scored(y, test))
    predictions = fit(X[train], labels, lam)(X[asked])  # step: 시험 행의 예측
    return y[compared] - predictions


def _cv(fit, X, y, lam, folds, loss=_mse, mean=_mean, combine=_of_folds, **rows):
    residuals = [_residuals(fit, X, y, lam, test, **rows) for test in folds]
    errors = [loss(fold, mean) for fold in residuals]  # step: 겹별 오차
    return combine(errors, lambda: loss(np.concatenate(residuals), mean))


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
    splits,
    *,
    fresh=np.diag,
    shared=lambda table: [[row] for row in table],
    best=min,
    fresh_tied=_first,
    shared_tied=_first,
    fresh_report=lambda lams, place: lams[place],
    shared_report=lambda lams, place: lams[place],
    **scoring,
):
    def curve(folds):
        return [_cv(fit, X, y, lam, folds, **scoring) for lam in lams]

    table = np.array([curve(folds) for folds in splits])  # step: 나누기와 후보마다의 교차검증 값
    errors = fresh(table)  # step: 따로 쓸 때의 교차검증 값
    pick = fresh_report(lams, _place([errors], best, fresh_tied))  # step: 따로 쓸 때 고른 λ
    places = [_place(curves, best, shared_tied) for curves in shared(table)]
    picks = [shared_report(lams, place) for place in places]  # step: 함께 쓸 때 고른 λ
    return errors, pick, picks


def _index(lams, place):
    return place


def one_split_for_fresh(fit, X, y, lams, splits):
    """fresh_errors를 나누기 하나로만 잰 것 같습니다.
    여기서는 일부러 후보마다 다른 시험지를 줍니다. lams[i]는 splits[i]로 재세요."""
    return _answer(fit, X, y, lams, splits, fresh=lambda table: table[0])


def one_split_for_fresh__last(fit, X, y, lams, splits):
    return _answer(fit, X, y, lams, splits, fresh=lambda table: table[-1])


def averaged_over_splits(fit, X, y, lams, splits):
    """후보마다 모든 나누기의 값을 평균 낸 것 같습니다.
    그것은 반복 교차검증이라 나누는 운이 지워집니다. lams[i]는 splits[i] 하나로만 재세요."""
    return _answer(fit, X, y, lams, splits, fresh=lambda table: table.mean(axis=0))


def minimum_for_fresh(fit, X, y, lams, splits):
    """fresh_errors에 여러 교차검증 값 가운데 가장 작은 것을 담은 것 같습니다.
    i번째 값은 고르지 않고 정해집니다. lams[i]를 splits[i]로 잰 값입니다."""
    return _answer(fit, X, y, lams, splits, fresh=lambda table: table.min(axis=0))


def minimum_for_fresh__of_each_split(fit, X, y, lams, splits):
    return _answer(fit, X, y, lams, splits, fresh=lambda table: table.min(axis=1))


def compares_splits(fit, X, y, lams, splits):
    """shared_picks를 구할 때 후보가 아니라 나누기끼리 견준 것 같습니다.
    나누기 하나를 고정하고 그 안에서 가장 좋은 후보를 찾습니다.
    if `axis`: 가장 작은 값을 찾는 축(axis)을 확인하세요."""
    return _answer(fit, X, y, lams, splits, shared=lambda table: [[column] for column in table.T])


def one_split_for_shared(fit, X, y, lams, splits):
    """shared_picks를 나누기 하나로만 구한 것 같습니다.
    나누기마다 모든 후보를 그 나누기로 재어 하나씩 고릅니다. 길이는 len(splits)입니다."""
    return _answer(fit, X, y, lams, splits, shared=lambda table: [table[:1]] * len(table))


def one_split_for_shared__last(fit, X, y, lams, splits):
    return _answer(fit, X, y, lams, splits, shared=lambda table: [table[-1:]] * len(table))


def one_split_for_shared__scalar(fit, X, y, lams, splits):
    errors, pick, picks = _answer(fit, X, y, lams, splits)
    return errors, pick, picks[0]


def best_carried_over(fit, X, y, lams, splits):
    """앞 나누기에서 찾은 최솟값을 다음 나누기까지 끌고 간 것 같습니다.
    가장 작은 교차검증 값은 나누기마다 처음부터 다시 찾아야 합니다."""
    return _answer(
        fit, X, y, lams, splits, shared=lambda table: [table[: s + 1] for s in range(len(table))]
    )


def sorted_candidates(fit, X, y, lams, splits):
    """후보를 크기순으로 정렬한 것 같습니다.
    받은 그대로의 lams[i]가 splits[i]와 짝입니다."""
    return _answer(fit, X, y, sorted(lams), splits)


def pooled_rows(fit, X, y, lams, splits):
    """큰 겹에 더 큰 비중을 주어, 모든 행을 한데 모은 것처럼 평균 낸 것 같습니다.
    겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return _answer(fit, X, y, lams, splits, combine=lambda errors, pooled: pooled())


def sum_over_folds(fit, X, y, lams, splits):
    """겹별 오차를 더하기만 한 것 같습니다.
    겹의 수로 나눠 평균을 내세요."""
    return _answer(fit, X, y, lams, splits, combine=lambda errors, pooled: sum(errors))


def sum_within_fold(fit, X, y, lams, splits):
    """겹 안에서 제곱오차를 더하기만 한 것 같습니다.
    겹의 오차는 합이 아니라 평균입니다."""
    return _answer(fit, X, y, lams, splits, mean=sum)


def root_mean_square(fit, X, y, lams, splits):
    """겹의 오차에 제곱근을 씌운 것 같습니다.
    이 강의의 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _answer(fit, X, y, lams, splits, loss=lambda r, mean: np.sqrt(mean(r**2)))


def trains_on_test_rows(fit, X, y, lams, splits):
    """시험 겹까지 넣어 학습한 것 같습니다.
    이미 본 행으로 매긴 점수는 학습 오차입니다. 겹마다 그 겹을 빼고 새로 학습하세요."""
    return _answer(fit, X, y, lams, splits, training=_all)


def tilde_on_row_numbers(fit, X, y, lams, splits):
    """겹의 나머지가 아니라, 시험 행 번호 i마다 −i−1번 행으로 학습한 것 같습니다.
    학습 행은 그 겹에 들지 않은 모든 행입니다.
    if `~`: ~는 참·거짓 배열에서만 '나머지'를 뜻합니다. 정수 i에 붙이면 −i−1이 됩니다."""
    return _answer(fit, X, y, lams, splits, training=lambda y, test: ~test)


def rows_out_of_step(fit, X, y, lams, splits):
    """예측과 y를 서로 다른 행 순서로 견준 것 같습니다.
    겹 안의 행 번호는 정렬되어 있지 않을 수 있습니다. 시험 행의 X와 y를 같은 순서로 꺼내세요."""
    return _answer(fit, X, y, lams, splits, paired=lambda rows: (np.sort(rows), rows))


def picks_the_largest_error(fit, X, y, lams, splits):
    """교차검증 값이 가장 큰 λ를 고른 것 같습니다.
    오차는 작을수록 좋습니다.
    if `argmax`: argmax는 가장 큰 값의 자리를 줍니다."""
    return _answer(fit, X, y, lams, splits, best=max)


def returns_indices(fit, X, y, lams, splits):
    """λ의 값이 아니라 lams에서의 자리 번호를 돌려준 것 같습니다.
    fresh_pick에도 shared_picks에도 그 자리에 있는 값을 담으세요."""
    return _answer(fit, X, y, lams, splits, fresh_report=_index, shared_report=_index)


def returns_indices__shared(fit, X, y, lams, splits):
    return _answer(fit, X, y, lams, splits, shared_report=_index)


def returns_indices__fresh(fit, X, y, lams, splits):
    return _answer(fit, X, y, lams, splits, fresh_report=_index)


def last_of_tied(fit, X, y, lams, splits):
    """동점일 때 뒤의 후보를 고른 것 같습니다.
    lams에서 맨 앞의 것을 고릅니다.
    if `<=`: <=로 견주면 값이 같을 때도 뒤의 후보로 바뀝니다."""
    return _answer(fit, X, y, lams, splits, fresh_tied=_last, shared_tied=_last)


def last_of_tied__shared(fit, X, y, lams, splits):
    return _answer(fit, X, y, lams, splits, shared_tied=_last)


def tie_broken_by_size(fit, X, y, lams, splits):
    """동점일 때 λ의 크기로 고른 것 같습니다.
    받은 lams의 순서에서 맨 앞의 것을 고르세요.
    if `zip(`: (오차, λ) 쌍끼리 견주면 오차가 같을 때 λ를 견줍니다."""

    def tied(places):
        return min(places, key=lambda place: lams[place])

    return _answer(fit, X, y, lams, splits, fresh_tied=tied, shared_tied=tied)
