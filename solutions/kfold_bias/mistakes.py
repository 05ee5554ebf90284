import numpy as np


def _mean(values):
    return sum(values) / len(values)


def _runs(n, k):
    return np.array_split(np.arange(n), k)


def _others(n, test):
    return np.delete(np.arange(n), test)


def _study(
    fit,
    datasets,
    ks,
    X_new,
    y_new,
    *,
    cut=_runs,
    train=_others,
    over_folds=lambda squares: _mean([_mean(s) for s in squares]),
    truth=lambda fit, X, y, X_new, y_new: _mean((y_new - fit(X, y)(X_new)) ** 2),
    over_cvs=_mean,
    over_truths=_mean,
):
    def cv(X, y, k):
        pairs = [(train(len(y), test), test) for test in cut(len(y), k)]
        return over_folds([(y[te] - fit(X[tr], y[tr])(X[te])) ** 2 for tr, te in pairs])

    true_error = over_truths([truth(fit, X, y, X_new, y_new) for X, y in datasets])
    cvs = np.array([over_cvs([cv(X, y, k) for X, y in datasets]) for k in ks])
    return cvs - true_error, true_error


def _last(values):
    return values[-1]


def sign_reversed(*study):
    """참 오차에서 교차검증 값을 뺀 것 같습니다.
    치우침은 추정값 빼기 참값입니다. 교차검증이 오차를 크게 보면 양수가 나와야 합니다."""
    biases, true_error = _study(*study)
    return -biases, true_error


def sign_dropped(*study):
    """치우침에 절댓값을 씌우거나 제곱한 것 같습니다.
    어느 쪽으로 치우치는지도 알아야 하므로 뺀 값을 부호째 돌려주세요."""
    biases, true_error = _study(*study)
    return np.abs(biases), true_error


def sign_dropped__squared(*study):
    biases, true_error = _study(*study)
    return biases**2, true_error


def sign_dropped__per_data_set(fit, datasets, *rest):
    gaps = [np.abs(_study(fit, [data], *rest)[0]) for data in datasets]
    return np.mean(gaps, axis=0), _study(fit, datasets, *rest)[1]


def nothing_subtracted(*study):
    """치우침 자리에 교차검증 값의 평균을 그대로 돌려준 것 같습니다.
    거기서 참 오차를 빼야 치우침입니다."""
    biases, true_error = _study(*study)
    return biases + true_error, true_error


def one_data_set_only(fit, datasets, *rest):
    """자료 한 벌에서 잰 값만 쓴 것 같습니다.
    교차검증 값과 참 오차 모두 자료마다 구해 평균을 냅니다. 반복할 때마다 값을 덮어쓰고 있지 않은지 확인하세요."""
    return _study(fit, datasets[:1], *rest)


def one_data_set_only__last(fit, datasets, *rest):
    return _study(fit, datasets[-1:], *rest)


def one_data_set_only__true_error(*study):
    return _study(*study, over_truths=_last)


def one_data_set_only__cv(*study):
    return _study(*study, over_cvs=_last)


def sum_for_mean(*study):
    """평균을 내야 할 자리에서 더하기만 한 것 같습니다.
    겹별 오차는 겹의 수로, 자료별 값은 자료의 수로 나눕니다."""
    return _study(*study, over_cvs=np.sum, over_truths=np.sum)


def sum_for_mean__folds(*study):
    return _study(*study, over_folds=lambda squares: sum(s.mean() for s in squares))


def sum_for_mean__cv(*study):
    return _study(*study, over_cvs=np.sum)


def true_error_on_seen_rows(*study):
    """참 오차를 학습에 쓴 행에서 잰 것 같습니다.
    학습은 datasets의 자료로 하고, 채점은 X_new와 y_new로 합니다."""
    return _study(*study, truth=lambda fit, X, y, *_: np.mean((y - fit(X, y)(X)) ** 2))


def true_error_on_seen_rows__new(*study):
    return _study(*study, truth=lambda fit, _X, _y, X, y: np.mean((y - fit(X, y)(X)) ** 2))


def true_error_of_merged_model(fit, datasets, ks, X_new, y_new):
    """여러 자료나 여러 모형의 예측을 하나로 합친 뒤에 참 오차를 잰 것 같습니다.
    그것은 n행으로 만든 모형의 오차가 아닙니다. 자료마다 오차를 재고 그 오차들을 평균 내세요."""
    mean = np.mean([fit(X, y)(X_new) for X, y in datasets], axis=0)
    return _study(fit, datasets, ks, X_new, y_new, truth=lambda *_: np.mean((y_new - mean) ** 2))


def true_error_of_merged_model__rows(fit, datasets, ks, X_new, y_new):
    merged = fit(*map(np.concatenate, zip(*datasets)))(X_new)
    return _study(fit, datasets, ks, X_new, y_new, truth=lambda *_: np.mean((y_new - merged) ** 2))


def trains_on_test_rows(*study):
    """교차검증에서 시험 겹까지 넣어 학습한 것 같습니다.
    n행 모두로 만든 모형은 참 오차에만 씁니다. 겹마다 그 겹을 빼고 새로 학습하세요."""
    return _study(*study, train=lambda n, test: np.arange(n))


def pooled_rows(*study):
    """모든 행의 제곱오차를 한데 모아 평균 낸 것 같습니다.
    그러면 큰 겹의 비중이 커집니다. 겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return _study(*study, over_folds=lambda squares: np.concatenate(squares).mean())


def dealt_like_cards(*study):
    """행을 번갈아 가며 겹에 나눠 준 것 같습니다.
    이 문제의 겹은 앞에서부터 이어지는 조각입니다. n = 4, k = 2이면 [0, 1]과 [2, 3]입니다."""
    return _study(*study, cut=lambda n, k: [np.arange(i, n, k) for i in range(k)])


def spare_rows_misplaced(*study):
    """n을 k로 나누고 남는 행을 약속과 다르게 다룬 것 같습니다.
    남는 행은 버리거나 뒤쪽 겹에 주지 않고, 맨 앞의 겹부터 하나씩 더 줍니다."""
    return _study(*study, cut=lambda n, k: np.split(np.arange(n), np.arange(1, k) * (n // k)))


def spare_rows_misplaced__never_tested(*study):
    return _study(*study, cut=lambda n, k: _runs(n // k * k, k))


def spare_rows_misplaced__dropped(*study):
    def cv_on_whole_folds(k):
        trimmed = [(X[: len(y) // k * k], y[: len(y) // k * k]) for X, y in study[1]]
        return sum(_study(study[0], trimmed, [k], *study[3:]))[0]

    true_error = _study(*study)[1]
    return [cv_on_whole_folds(k) - true_error for k in study[2]], true_error


def spare_rows_misplaced__proportional(*study):
    return _study(*study, cut=lambda n, k: np.split(np.arange(n), np.arange(1, k) * n // k))


def ks_sorted(fit, datasets, ks, X_new, y_new):
    """치우침을 겹 수가 작은 것부터 늘어놓은 것 같습니다.
    ks에 적힌 순서 그대로 돌려주세요."""
    return _study(fit, datasets, sorted(ks), X_new, y_new)


def values_carried_over(*study):
    """앞의 k에서 모은 교차검증 값이 다음 k의 평균에 섞인 것 같습니다.
    값을 모으는 리스트를 k마다 새로 만드세요."""
    biases, true_error = _study(*study)
    return np.cumsum(biases) / np.arange(1, len(biases) + 1), true_error
