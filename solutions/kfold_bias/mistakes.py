import numpy as np

CONCEPT = [
    "nothing_subtracted",
    "one_data_set_only",
    "true_error_on_seen_rows",
    "true_error_of_merged_model",
    "trains_on_test_rows",
    "trains_on_one_fold",
    "sign_dropped__squared",
]
EDGES = ["pooled_rows", "spare_rows_misplaced", "ks_sorted", "sign_dropped"]


def _mean(values):
    return sum(values) / len(values)


def _last(values):
    return values[-1]


def _runs(n, k):
    return np.array_split(np.arange(n), k)


def _answer(
    fit,
    datasets,
    ks,
    X_new,
    y_new,
    *,
    used=lambda n, k: n,
    cut=_runs,
    sides=lambda rows, fold: (np.delete(rows, fold), fold),
    loss=lambda residuals: _mean(residuals**2),
    pooled=False,
    over_folds=_mean,
    model=lambda fit, own, last_fold: fit(*own),
    exam=lambda own, new: new,
    over_cvs=_mean,
    over_truths=_mean,
    each_cv=lambda cv, truth: cv,
):
    def pairs(n, k):
        rows = np.arange(used(n, k))
        return [sides(rows, fold) for fold in cut(len(rows), k)]

    def true_error_of(X, y):
        last = pairs(len(y), ks[-1])[-1][0]
        X_exam, y_exam = exam((X, y), (X_new, y_new))
        predictions = model(fit, (X, y), (X[last], y[last]))(X_exam)  # step: 새 자료의 예측
        return loss(y_exam - predictions)

    def cv_of(X, y, k):
        residuals = []
        for train, test in pairs(len(y), k):
            y_train = y[train]  # step: 겹마다 fit에 넘기는 y
            residuals.append(y[test] - fit(X[train], y_train)(X[test]))
        errors = []
        for group in [np.concatenate(residuals)] if pooled else residuals:
            error = loss(group)  # step: 겹별 오차
            errors.append(error)
        return over_folds(errors)

    truths = [true_error_of(X, y) for X, y in datasets]  # step: 자료별 참 오차
    true_error = over_truths(truths)  # step: 참 오차
    cvs = [[cv_of(X, y, k) for X, y in datasets] for k in ks]  # step: 자료별 교차검증 값
    values = [list(map(each_cv, row, truths)) for row in cvs]
    biases = np.array([over_cvs(row) for row in values]) - true_error  # step: 치우침
    return biases, true_error


def sign_reversed(*problem):
    """참 오차에서 교차검증 값을 뺀 것 같습니다.
    치우침은 추정값 빼기 참값입니다. 교차검증이 오차를 크게 보면 양수가 나와야 합니다."""
    biases, true_error = _answer(*problem)
    return -biases, true_error


def sign_dropped(*problem):
    """치우침의 부호가 사라진 것 같습니다.
    어느 쪽으로 치우치는지도 알아야 하므로 뺀 값을 부호째 돌려주세요.
    if `abs`: 절댓값을 씌우면 음수인 치우침이 양수가 됩니다."""
    biases, true_error = _answer(*problem)
    return np.abs(biases), true_error


def sign_dropped__squared(*problem):
    biases, true_error = _answer(*problem)
    return biases**2, true_error


def sign_dropped__per_data_set(*problem):
    return _answer(*problem, each_cv=lambda cv, truth: truth + abs(cv - truth))


def nothing_subtracted(*problem):
    """치우침 자리에 교차검증 값의 평균을 그대로 돌려준 것 같습니다.
    거기서 참 오차를 빼야 치우침입니다."""
    biases, true_error = _answer(*problem)
    return biases + true_error, true_error


def one_data_set_only(fit, datasets, *rest):
    """자료 한 벌에서 잰 값만 쓴 것 같습니다.
    교차검증 값과 참 오차 모두 자료마다 구해 평균을 냅니다."""
    return _answer(fit, datasets[:1], *rest)


def one_data_set_only__last(fit, datasets, *rest):
    return _answer(fit, datasets[-1:], *rest)


def one_data_set_only__true_error(*problem):
    return _answer(*problem, over_truths=_last)


def one_data_set_only__first_true_error(*problem):
    return _answer(*problem, over_truths=lambda values: values[0])


def one_data_set_only__cv(*problem):
    return _answer(*problem, over_cvs=_last)


def sum_for_mean(*problem):
    """평균을 내야 할 자리에서 더하기만 한 것 같습니다.
    겹별 오차는 겹의 수로, 자료별 값은 자료의 수로 나눕니다."""
    return _answer(*problem, over_cvs=sum, over_truths=sum)


def sum_for_mean__folds(*problem):
    return _answer(*problem, over_folds=sum)


def sum_for_mean__cv(*problem):
    return _answer(*problem, over_cvs=sum)


def sum_for_mean__true_error(*problem):
    return _answer(*problem, over_truths=sum)


def divided_by_number_of_ks(fit, datasets, ks, *rest):
    """자료별 교차검증 값의 합을 자료의 수가 아니라 ks의 길이로 나눈 것 같습니다.
    k마다 자료 한 벌에 값이 하나씩이므로 자료의 수로 나눕니다."""
    return _answer(fit, datasets, ks, *rest, over_cvs=lambda values: sum(values) / len(ks))


def last_fold_only(*problem):
    """마지막 겹의 오차만 교차검증 값으로 쓴 것 같습니다.
    교차검증 값은 겹별 오차 k개의 평균입니다."""
    return _answer(*problem, over_folds=_last)


def other_loss(*problem):
    """평균제곱오차가 아닌 것을 잰 것 같습니다.
    예측과 y의 차를 행마다 제곱한 뒤에 평균 낸 값이 그대로 오차입니다."""
    return _answer(*problem, loss=lambda r: _mean(np.abs(r)))


def other_loss__root(*problem):
    return _answer(*problem, loss=lambda r: np.sqrt(_mean(r**2)))


def other_loss__sum(*problem):
    return _answer(*problem, loss=lambda r: r @ r)


def other_loss__squared_mean(*problem):
    return _answer(*problem, loss=lambda r: _mean(r) ** 2)


def true_error_on_seen_rows(*problem):
    """참 오차를 학습에 쓴 행에서 잰 것 같습니다.
    학습은 datasets의 자료로 하고, 채점은 X_new와 y_new로 합니다."""
    return _answer(*problem, exam=lambda own, new: own)


def true_error_on_seen_rows__new(*problem):
    return _answer(*problem, model=lambda fit, *_: fit(*problem[3:]))


def true_error_of_merged_model(fit, datasets, *rest):
    """여러 자료나 여러 모형의 예측을 하나로 합친 뒤에 참 오차를 잰 것 같습니다.
    그것은 n행으로 만든 모형의 오차가 아닙니다. 자료마다 오차를 재고 그 오차들을 평균 내세요."""

    def averaged(X_new):
        return _mean([fit(X, y)(X_new) for X, y in datasets])

    return _answer(fit, datasets, *rest, model=lambda *_: averaged)


def true_error_of_merged_model__rows(fit, datasets, *rest):
    merged = fit(*map(np.concatenate, zip(*datasets)))
    return _answer(fit, datasets, *rest, model=lambda *_: merged)


def true_error_of_fold_model(*problem):
    """참 오차를 교차검증의 마지막 겹에서 만든 모형으로 잰 것 같습니다.
    참 오차는 n행 모두로 학습한 모형의 오차입니다."""
    return _answer(*problem, model=lambda fit, own, last_fold: fit(*last_fold))


def trains_on_test_rows(*problem):
    """교차검증에서 시험 겹까지 넣어 학습한 것 같습니다.
    n행 모두로 만든 모형은 참 오차에만 씁니다. 겹마다 그 겹을 빼고 새로 학습하세요."""
    return _answer(*problem, sides=lambda rows, fold: (rows, fold))


def trains_on_one_fold(*problem):
    """겹 하나로 학습하고 나머지 겹에서 채점한 것 같습니다.
    겹 하나는 시험지입니다. 학습에는 나머지 겹을 모두 씁니다."""
    return _answer(*problem, sides=lambda rows, fold: (fold, np.delete(rows, fold)))


def pooled_rows(*problem):
    """모든 행의 제곱오차를 한데 모아 평균 낸 것 같습니다.
    그러면 큰 겹의 비중이 커집니다. 겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return _answer(*problem, pooled=True)


def dealt_like_cards(*problem):
    """행을 번갈아 가며 겹에 나눠 준 것 같습니다.
    이 문제의 겹은 앞에서부터 이어지는 조각입니다. n = 4, k = 2이면 [0, 1]과 [2, 3]입니다."""
    return _answer(*problem, cut=lambda n, k: [np.arange(i, n, k) for i in range(k)])


def spare_rows_misplaced(*problem):
    """n을 k로 나누고 남는 행을 약속과 다르게 다룬 것 같습니다.
    남는 행은 버리거나 몰아주지 않고, 맨 앞의 겹부터 하나씩 더 줍니다."""
    return _answer(*problem, cut=lambda n, k: np.split(np.arange(n), np.arange(1, k) * (n // k)))


def spare_rows_misplaced__never_tested(*problem):
    return _answer(*problem, cut=lambda n, k: _runs(n // k * k, k))


def spare_rows_misplaced__dropped(*problem):
    return _answer(*problem, used=lambda n, k: n // k * k, cut=_runs)


def spare_rows_misplaced__proportional(*problem):
    return _answer(*problem, cut=lambda n, k: np.split(np.arange(n), np.arange(1, k) * n // k))


def spare_rows_misplaced__by_position(*problem):
    return _answer(*problem, cut=lambda n, k: np.split(np.arange(n), -(-np.arange(1, k) * n // k)))


def spare_rows_misplaced__all_in_front(*problem):
    def cut(n, k):
        return np.split(np.arange(n), np.arange(1, k) * (n // k) + n % k)

    return _answer(*problem, cut=cut)


def ks_sorted(fit, datasets, ks, X_new, y_new):
    """치우침을 겹 수가 작은 것부터 늘어놓은 것 같습니다.
    ks에 적힌 순서 그대로 돌려주세요."""
    biases, true_error = _answer(fit, datasets, ks, X_new, y_new)
    return biases[np.argsort(ks)], true_error


def values_carried_over(*problem):
    """앞의 k에서 구한 교차검증 값이 다음 k의 평균에 섞인 것 같습니다.
    k마다 그 k로 구한 값만 평균 냅니다.
    if `append`: 값을 모으는 리스트는 k마다 새로 만드세요."""
    biases, true_error = _answer(*problem)
    return np.cumsum(biases) / np.arange(1, len(biases) + 1), true_error
