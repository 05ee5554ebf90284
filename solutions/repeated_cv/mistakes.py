import numpy as np

CONCEPT = [
    "spread_of_fold_errors",
    "averaged_across_splits",
    "one_split_only",
    "trains_on_test_rows",
]
EDGES = ["pooled_rows", "rows_out_of_step"]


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


def _residuals(fit, X, y, test, training=_others, scored=_fold, paired=lambda rows: (rows, rows)):
    train = training(y, test)
    labels = y[train]  # step: fit에 넘기는 y
    asked, compared = paired(scored(y, test))
    predictions = fit(X[train], labels)(X[asked])  # step: 시험 행의 예측
    return y[compared] - predictions


def _summary(values, centre=np.mean, spread=np.std, width=np.ptp):
    deviation = spread(values)  # step: 표준편차
    extent = width(values)  # step: 범위
    return centre(values), deviation, extent


def _answer(
    fit,
    X,
    y,
    splits,
    *,
    training=_others,
    scored=_fold,
    paired=lambda rows: (rows, rows),
    loss=_mse,
    mean=_mean,
    combine=_of_folds,
    gather=lambda table, value: [value([i]) for i in range(len(table))],
    summary=_summary,
    **statistics,
):
    rows = training, scored, paired
    residuals = [[_residuals(fit, X, y, test, *rows) for test in folds] for folds in splits]
    table = [[loss(fold, mean) for fold in folds] for folds in residuals]  # step: 겹별 오차

    def value(numbers):
        """Of the folds of these splits."""
        errors = [error for i in numbers for error in table[i]]
        folds = [fold for i in numbers for fold in residuals[i]]
        return combine(errors, lambda: loss(np.concatenate(folds), mean))

    values = np.array(gather(table, value))  # step: 나누기별 교차검증 값
    return summary(values, **statistics)


def spread_of_fold_errors(fit, X, y, splits):
    """나누기별 값이 아니라 겹별 오차의 퍼짐을 잰 것 같습니다.
    겹별 오차는 하나씩 빼기에서도 서로 다릅니다. 나누기마다 평균을 내어 값 하나로 만든 뒤, 그 값들의 퍼짐을 재세요."""
    return _answer(fit, X, y, splits, gather=lambda table, value: np.ravel(table))


def spread_of_fold_errors__within_each_split(fit, X, y, splits):
    def summary(table, **statistics):
        return np.mean([_summary(row, **statistics) for row in table], axis=0)

    return _answer(fit, X, y, splits, gather=lambda table, value: table, summary=summary)


def averaged_across_splits(fit, X, y, splits):
    """같은 자리의 겹끼리 나누기를 가로질러 평균 낸 것 같습니다.
    평균은 한 나누기 안의 겹끼리 냅니다. 값이 나누기의 수만큼 나와야 합니다.
    if `axis`: 평균을 내는 축(axis)을 확인하세요."""
    return _answer(fit, X, y, splits, gather=lambda table, value: np.mean(table, axis=0))


def errors_carried_over(fit, X, y, splits):
    """앞 나누기의 겹별 오차가 다음 나누기의 평균에 섞인 것 같습니다.
    겹별 오차는 나누기마다 처음부터 새로 모으세요."""
    return _answer(
        fit,
        X,
        y,
        splits,
        gather=lambda table, value: [value(range(i + 1)) for i in range(len(table))],
    )


def median_for_mean(fit, X, y, splits):
    """평균 자리에 중앙값을 돌려준 것 같습니다.
    첫째 값은 나누기별 교차검증 값의 평균입니다."""
    return _answer(fit, X, y, splits, centre=np.median)


def sample_std(fit, X, y, splits):
    """표준편차를 (나누기의 수 − 1)로 나누는 식(ddof=1)으로 구한 것 같습니다.
    이 강의의 약속은 나누기의 수로 나누는 ddof=0입니다.
    if `stdev`: statistics.stdev는 ddof=1입니다."""
    return _answer(fit, X, y, splits, spread=lambda v: v.std(ddof=1))


def sample_std__zero_for_one_split(fit, X, y, splits):
    return _answer(fit, X, y, splits, spread=lambda v: v.std(ddof=int(len(v) > 1)))


def standard_error(fit, X, y, splits):
    """표준편차를 나누기 수의 제곱근으로 나눈 것 같습니다.
    그것은 평균의 흔들림(표준오차)입니다. 여기서 재는 것은 교차검증 값 하나의 흔들림입니다."""
    return _answer(fit, X, y, splits, spread=lambda v: v.std() / np.sqrt(len(v)))


def variance_for_std(fit, X, y, splits):
    """표준편차 자리에 분산을 돌려준 것 같습니다.
    분산의 제곱근을 돌려주세요."""
    return _answer(fit, X, y, splits, spread=np.var)


def range_from_the_ends(fit, X, y, splits):
    """범위를 마지막 값과 첫 값의 차로 구한 것 같습니다.
    교차검증 값은 정렬되어 있지 않습니다. 가장 큰 값에서 가장 작은 값을 빼세요."""
    return _answer(fit, X, y, splits, width=lambda v: v[-1] - v[0])


def range_from_the_ends__absolute(fit, X, y, splits):
    return _answer(fit, X, y, splits, width=lambda v: abs(v[-1] - v[0]))


def range_as_a_pair(fit, X, y, splits):
    """범위를 (가장 작은 값, 가장 큰 값)의 쌍으로 돌려준 것 같습니다.
    둘의 차인 수 하나를 돌려주세요."""
    return _answer(fit, X, y, splits, width=lambda v: (v.min(), v.max()))


def pooled_rows(fit, X, y, splits):
    """큰 겹에 더 큰 비중을 주어, 모든 행을 한데 모은 것처럼 평균 낸 것 같습니다.
    겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return _answer(fit, X, y, splits, combine=lambda errors, pooled: pooled())


def sum_over_folds(fit, X, y, splits):
    """한 나누기의 겹별 오차를 더하기만 한 것 같습니다.
    겹의 수로 나눠 평균을 내세요."""
    return _answer(fit, X, y, splits, combine=lambda errors, pooled: sum(errors))


def one_fold_only(fit, X, y, splits):
    """겹 하나의 오차만 쓴 것 같습니다.
    모든 겹에서 오차를 재어 평균 내야 합니다.
    if `for `: 반복이 첫 겹에서 끝나거나, 반복할 때마다 오차를 덮어쓰고 있지 않은지 확인하세요."""
    return _answer(fit, X, y, splits, combine=lambda errors, pooled: errors[-1])


def sum_within_fold(fit, X, y, splits):
    """겹 안에서 제곱오차를 더하기만 한 것 같습니다.
    겹의 오차는 합이 아니라 평균입니다."""
    return _answer(fit, X, y, splits, mean=sum)


def root_mean_square(fit, X, y, splits):
    """겹의 오차에 제곱근을 씌운 것 같습니다.
    이 강의의 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _answer(fit, X, y, splits, loss=lambda r, mean: np.sqrt(mean(r**2)))


def absolute_error(fit, X, y, splits):
    """차를 제곱하지 않고 그 크기(절댓값)를 평균 낸 것 같습니다.
    이 강의의 오차는 평균제곱오차입니다."""
    return _answer(fit, X, y, splits, loss=lambda r, mean: mean(np.abs(r)))


def squares_the_mean(fit, X, y, splits):
    """차를 평균 낸 뒤에 제곱한 것 같습니다.
    그러면 양수와 음수인 차가 서로 지워집니다. 먼저 제곱하고 나서 평균을 내세요."""
    return _answer(fit, X, y, splits, loss=lambda r, mean: mean(r) ** 2)


def trains_on_test_rows(fit, X, y, splits):
    """시험 겹까지 넣어 학습한 것 같습니다.
    이미 본 행으로 매긴 점수는 학습 오차입니다. 겹마다 그 겹을 빼고 새로 학습하세요."""
    return _answer(fit, X, y, splits, training=_all)


def train_and_test_swapped(fit, X, y, splits):
    """겹 하나로 학습하고 나머지로 시험한 것 같습니다.
    겹에 든 것은 시험 행입니다. 학습에는 나머지 겹을 씁니다."""
    return _answer(fit, X, y, splits, training=_fold, scored=_others)


def tilde_on_row_numbers(fit, X, y, splits):
    """겹의 나머지가 아니라, 시험 행 번호 i마다 −i−1번 행으로 학습한 것 같습니다.
    학습 행은 그 겹에 들지 않은 모든 행입니다.
    if `~`: ~는 참·거짓 배열에서만 '나머지'를 뜻합니다. 정수 i에 붙이면 −i−1이 됩니다."""
    return _answer(fit, X, y, splits, training=lambda y, test: ~test)


def rows_out_of_step(fit, X, y, splits):
    """예측과 y를 서로 다른 행 순서로 견준 것 같습니다.
    겹 안의 행 번호는 정렬되어 있지 않을 수 있습니다. 시험 행의 X와 y를 같은 순서로 꺼내세요."""
    return _answer(fit, X, y, splits, paired=lambda rows: (np.sort(rows), rows))


def rows_out_of_step__labels(fit, X, y, splits):
    return _answer(fit, X, y, splits, paired=lambda rows: (rows, np.sort(rows)))


def one_split_only(fit, X, y, splits):
    """나누기 하나만 잰 것 같습니다.
    모든 나누기에서 교차검증 값을 하나씩 구해야 합니다.
    if `for `: return이 바깥 반복문 안에 있거나, 값을 모으는 줄이 그 반복문 밖에 있지 않은지 확인하세요."""
    return _answer(fit, X, y, splits[:1])


def one_split_only__last(fit, X, y, splits):
    return _answer(fit, X, y, splits[-1:])
