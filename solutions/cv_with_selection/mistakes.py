import numpy as np

CONCEPT = [
    "selects_before_splitting",
    "selects_on_test_rows",
    "first_selection_reused",
    "no_selection",
    "trains_on_test_rows",
]
EDGES = ["pooled_rows", "rows_out_of_step"]


def _mean(values):
    return sum(values) / len(values)


def _mse(residuals, mean):
    return mean(residuals**2)


def _of_folds(errors, pooled):
    """`pooled()` is the error of all the folds' rows taken together."""
    return _mean(errors)


def _train(train, test):
    return train


def _products(X, centred):
    return np.abs(X.T @ centred)


def _largest(scores, m):
    return np.argsort(-scores, kind="stable")[:m]


def _answer(
    fit,
    X,
    y,
    folds,
    m,
    *,
    seen=_train,
    centre=_mean,
    score=_products,
    unit=lambda X: 1,
    top=_largest,
    fitted=_train,
    target=lambda labels: labels,
    tested=lambda keep, test: keep,
    paired=lambda rows: (rows, rows),
    loss=_mse,
    mean=_mean,
    combine=_of_folds,
):
    residuals = []
    for test in folds:
        train = np.delete(np.arange(len(y)), test)
        rows = seen(train, test)
        y_bar = centre(y[rows])  # step: 학습 행의 y 평균
        scores = score(X[rows], y[rows] - y_bar) / unit(X[rows])  # step: 열의 점수
        keep = top(scores, m)  # step: 남길 열의 번호
        rows = fitted(train, test)
        labels = target(y[rows])  # step: fit에 넘기는 y
        predict, (asked, compared) = fit(X[rows][:, keep], labels), paired(test)
        predictions = predict(X[asked][:, tested(keep, test)])  # step: 시험 행의 예측
        residuals.append(y[compared] - predictions)
    errors = [loss(fold, mean) for fold in residuals]  # step: 겹별 오차
    return combine(errors, lambda: loss(np.concatenate(residuals), mean))


def selects_before_splitting(fit, X, y, folds, m):
    """전체 자료로 열을 고른 것 같습니다.
    점수에 시험 행의 y가 들어가면 답을 미리 본 셈입니다. 겹마다 학습 행만으로 점수를 다시 구하세요."""
    return _answer(fit, X, y, folds, m, seen=np.union1d)


def selects_on_test_rows(fit, X, y, folds, m):
    """시험 행으로 점수를 구해 열을 고른 것 같습니다.
    열은 학습 행으로 한 번 고르고, 시험 행에서도 그 열을 그대로 씁니다."""
    return _answer(fit, X, y, folds, m, seen=lambda train, test: test)


def selects_on_test_rows__again(fit, X, y, folds, m):
    def tested(keep, test):
        return _largest(_products(X[test], y[test] - y[test].mean()), m)

    return _answer(fit, X, y, folds, m, tested=tested)


def first_selection_reused(fit, X, y, folds, m):
    """첫 겹에서 고른 열을 모든 겹에 쓴 것 같습니다.
    첫 겹의 학습 행은 다른 겹의 시험 행입니다. 겹마다 원래 X의 모든 열에서 다시 고르세요."""
    return _answer(fit, X, y, folds, m, seen=lambda train, test: np.concatenate(folds[1:]))


def no_absolute_value(fit, X, y, folds, m):
    """점수에 절댓값을 씌우지 않은 것 같습니다.
    y와 반대로 움직이는 열도 예측에 쓸모가 있습니다. 부호를 떼고 크기로 견주세요."""
    return _answer(fit, X, y, folds, m, score=lambda X, centred: X.T @ centred)


def absolute_value_too_early(fit, X, y, folds, m):
    """더하기 전에 절댓값을 씌운 것 같습니다.
    양수와 음수인 곱이 서로 지워져야 y와 함께 움직이는 정도가 남습니다. 다 더한 뒤에 절댓값을 씌우세요."""
    return _answer(fit, X, y, folds, m, score=lambda X, centred: np.abs(X.T) @ np.abs(centred))


def not_centred(fit, X, y, folds, m):
    """점수를 구할 때 y에서 평균을 빼지 않은 것 같습니다.
    그러면 y와 상관없이 평균만 큰 열도 점수가 높아집니다. 학습 행의 y 평균을 빼고 곱하세요."""
    return _answer(fit, X, y, folds, m, centre=lambda labels: 0)


def centred_on_all_rows(fit, X, y, folds, m):
    """점수를 구할 때 전체 y의 평균을 뺀 것 같습니다.
    그 평균에는 시험 행의 y가 들어 있습니다. 평균도 학습 행만으로 구하세요."""
    return _answer(fit, X, y, folds, m, centre=lambda labels: y.mean())


def pearson_correlation(fit, X, y, folds, m):
    """상관계수로 열을 고른 것 같습니다.
    강의는 '상관'이라고 부르지만 실제 점수는 공분산에 비례합니다. 열의 표준편차로 나누지 마세요."""
    return _answer(fit, X, y, folds, m, unit=lambda X: X.std(axis=0))


def keeps_the_smallest(fit, X, y, folds, m):
    """점수가 작은 열을 남긴 것 같습니다.
    남길 것은 점수가 큰 m개 열입니다.
    if `argsort`: argsort는 작은 것부터 늘어놓습니다."""
    return _answer(fit, X, y, folds, m, top=lambda scores, m: np.argsort(scores)[:m])


def keeps_one_column(fit, X, y, folds, m):
    """m과 상관없이 점수가 가장 큰 열 하나만 남긴 것 같습니다.
    점수가 큰 열을 m개 남기세요."""
    return _answer(fit, X, y, folds, m, top=lambda scores, m: _largest(scores, 1))


def one_column_too_many(fit, X, y, folds, m):
    """열을 m개보다 하나 더 남긴 것 같습니다.
    점수가 큰 열을 꼭 m개만 남기세요."""
    return _answer(fit, X, y, folds, m + 1)


def keeps_the_first_columns(fit, X, y, folds, m):
    """점수와 상관없이 맨 앞의 m개 열을 남긴 것 같습니다.
    남길 것은 점수가 큰 m개 열입니다."""
    return _answer(fit, X, y, folds, m, top=lambda scores, m: np.arange(m))


def column_order_differs(fit, X, y, folds, m):
    """학습할 때와 예측할 때 열의 순서가 다른 것 같습니다.
    계수는 열의 자리에 붙어 있습니다. 같은 열 번호 배열을 학습 행과 시험 행에 똑같이 쓰세요."""
    return _answer(fit, X, y, folds, m, tested=lambda keep, test: np.sort(keep))


def trains_on_test_rows(fit, X, y, folds, m):
    """모형을 시험 겹까지 넣어 학습한 것 같습니다.
    fit에도 그 겹을 뺀 행만 넘기세요."""
    return _answer(fit, X, y, folds, m, fitted=np.union1d)


def fits_centred_labels(fit, X, y, folds, m):
    """평균을 뺀 y로 모형까지 학습한 것 같습니다.
    평균을 빼는 것은 점수를 구할 때뿐입니다. fit에는 원래의 y를 넘기세요."""
    return _answer(fit, X, y, folds, m, target=lambda labels: labels - labels.mean())


def no_selection(fit, X, y, folds, m):
    """열을 줄이지 않고 모두 쓴 것 같습니다.
    fit과 predict에는 고른 m개 열만 넘기세요."""
    return _answer(fit, X, y, folds, X.shape[1])


def rows_out_of_step(fit, X, y, folds, m):
    """예측과 y를 서로 다른 행 순서로 견준 것 같습니다.
    겹 안의 행 번호는 정렬되어 있지 않을 수 있습니다. 시험 행의 X와 y를 같은 순서로 꺼내세요."""
    return _answer(fit, X, y, folds, m, paired=lambda rows: (np.sort(rows), rows))


def rows_out_of_step__labels(fit, X, y, folds, m):
    return _answer(fit, X, y, folds, m, paired=lambda rows: (rows, np.sort(rows)))


def pooled_rows(fit, X, y, folds, m):
    """큰 겹에 더 큰 비중을 주어, 모든 행을 한데 모은 것처럼 평균 낸 것 같습니다.
    겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return _answer(fit, X, y, folds, m, combine=lambda errors, pooled: pooled())


def sum_over_folds(fit, X, y, folds, m):
    """겹별 오차를 더하기만 한 것 같습니다.
    겹의 수로 나눠 평균을 내세요."""
    return _answer(fit, X, y, folds, m, combine=lambda errors, pooled: sum(errors))


def one_fold_only(fit, X, y, folds, m):
    """겹 하나의 오차만 쓴 것 같습니다.
    모든 겹에서 오차를 재어 평균 내야 합니다.
    if `for `: 반복이 첫 겹에서 끝나거나, 반복할 때마다 오차를 덮어쓰고 있지 않은지 확인하세요."""
    return _answer(fit, X, y, folds, m, combine=lambda errors, pooled: errors[-1])


def sum_within_fold(fit, X, y, folds, m):
    """겹 안에서 제곱오차를 더하기만 한 것 같습니다.
    겹의 오차는 합이 아니라 평균입니다."""
    return _answer(fit, X, y, folds, m, mean=sum)


def root_mean_square(fit, X, y, folds, m):
    """겹의 오차에 제곱근을 씌운 것 같습니다.
    이 강의의 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _answer(fit, X, y, folds, m, loss=lambda r, mean: np.sqrt(mean(r**2)))


def absolute_error(fit, X, y, folds, m):
    """차를 제곱하지 않고 그 크기(절댓값)를 평균 낸 것 같습니다.
    이 강의의 오차는 평균제곱오차입니다."""
    return _answer(fit, X, y, folds, m, loss=lambda r, mean: mean(np.abs(r)))


def squares_the_mean(fit, X, y, folds, m):
    """차를 평균 낸 뒤에 제곱한 것 같습니다.
    그러면 양수와 음수인 차가 서로 지워집니다. 먼저 제곱하고 나서 평균을 내세요."""
    return _answer(fit, X, y, folds, m, loss=lambda r, mean: mean(r) ** 2)
