import numpy as np

CONCEPT = ["trains_on_test_rows", "scores_training_rows", "train_and_test_swapped"]
EDGES = ["pooled_rows", "assumes_equal_sizes", "rows_out_of_step"]


def _others(y, test):
    return np.delete(np.arange(len(y)), test)


def _all(y, test):
    return np.arange(len(y))


def _fold(y, test):
    return test


def _outside(y, first, last):
    return [i for i in range(len(y)) if i < first or i > last]


def _mean(values):
    return sum(values) / len(values)


def _mse(residuals, mean):
    return mean(residuals**2)


def _of_folds(errors, pooled):
    """`pooled()` is the error of all the folds' rows taken together."""
    return _mean(errors)


def _residuals(fit, X, y, test, training=_others, scored=_fold, paired=lambda rows: (rows, rows)):
    train = training(y, test)  # step: 학습 행 번호
    labels = y[train]  # step: fit에 넘기는 y
    asked, compared = paired(scored(y, test))
    predictions = fit(X[train], labels)(X[asked])  # step: 시험 행의 예측
    return y[compared] - predictions


def _answer(fit, X, y, folds, *, loss=_mse, mean=_mean, combine=_of_folds, **rows):
    residuals = [_residuals(fit, X, y, test, **rows) for test in folds]
    errors = [loss(fold, mean) for fold in residuals]  # step: 겹별 오차
    return combine(errors, lambda: loss(np.concatenate(residuals), mean))


def pooled_rows(fit, X, y, folds):
    """큰 겹에 더 큰 비중을 주어, 모든 행을 한데 모은 것처럼 평균 낸 것 같습니다.
    겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return _answer(fit, X, y, folds, combine=lambda errors, pooled: pooled())


def trains_on_test_rows(fit, X, y, folds):
    """시험 겹까지 넣어 학습한 것 같습니다.
    이미 본 행으로 매긴 점수는 학습 오차입니다. 겹마다 그 겹을 빼고 새로 학습하세요."""
    return _answer(fit, X, y, folds, training=_all)


def trains_on_test_rows__pooled(fit, X, y, folds):
    return _answer(fit, X, y, folds, training=_all, combine=lambda errors, pooled: pooled())


def trains_on_test_rows__only(fit, X, y, folds):
    return _answer(fit, X, y, folds, training=_fold)


def scores_training_rows(fit, X, y, folds):
    """학습에 쓴 행에서 오차를 잰 것 같습니다.
    오차는 빼 두었던 겹에서 재야 합니다."""
    return _answer(fit, X, y, folds, scored=_others)


def train_and_test_swapped(fit, X, y, folds):
    """겹 하나로 학습하고 나머지로 시험한 것 같습니다.
    겹에 든 것은 시험 행입니다. 학습에는 나머지 겹을 씁니다."""
    return _answer(fit, X, y, folds, training=_fold, scored=_others)


def tilde_on_row_numbers(fit, X, y, folds):
    """겹의 나머지가 아니라, 시험 행 번호 i마다 −i−1번 행으로 학습한 것 같습니다.
    학습 행은 그 겹에 들지 않은 모든 행입니다.
    if `~`: ~는 참·거짓 배열에서만 '나머지'를 뜻합니다. 정수 i에 붙이면 −i−1이 됩니다."""
    return _answer(fit, X, y, folds, training=lambda y, test: ~test)


def fold_as_a_block(fit, X, y, folds):
    """겹의 양 끝 번호 사이에 있는 행을 모두 학습에서 뺀 것 같습니다.
    겹의 행 번호는 이어져 있지 않을 수 있습니다. 그 겹에 적힌 행만 빼세요."""
    return _answer(fit, X, y, folds, training=lambda y, test: _outside(y, test[0], test[-1]))


def fold_as_a_block__by_size(fit, X, y, folds):
    return _answer(fit, X, y, folds, training=lambda y, test: _outside(y, min(test), max(test)))


def leaves_out_one_row(fit, X, y, folds):
    """i번째 겹의 행들이 아니라 i번 행 하나만 빼고 학습한 것 같습니다.
    학습에서 뺄 것은 겹의 번호가 아니라 그 겹에 적힌 행들입니다."""
    numbers = {test[0]: number for number, test in enumerate(folds)}
    return _answer(fit, X, y, folds, training=lambda y, test: _others(y, numbers[test[0]]))


def own_folds(fit, X, y, folds):
    """받은 겹을 쓰지 않고 행을 앞에서부터 차례로 나눈 것 같습니다.
    시험 행은 folds에 적힌 행 번호를 그대로 씁니다."""
    return _answer(fit, X, y, np.array_split(np.arange(len(y)), len(folds)))


def rows_out_of_step(fit, X, y, folds):
    """예측과 y를 서로 다른 행 순서로 견준 것 같습니다.
    겹 안의 행 번호는 정렬되어 있지 않을 수 있습니다. 시험 행의 X와 y를 같은 순서로 꺼내세요."""
    return _answer(fit, X, y, folds, paired=lambda rows: (np.sort(rows), rows))


def rows_out_of_step__labels(fit, X, y, folds):
    return _answer(fit, X, y, folds, paired=lambda rows: (rows, np.sort(rows)))


def scores_all_rows(fit, X, y, folds):
    """겹마다 학습 행까지 넣은 모든 행에서 오차를 잰 것 같습니다.
    오차는 빼 두었던 겹에서만 재야 합니다."""
    return _answer(fit, X, y, folds, scored=_all)


def sum_within_fold(fit, X, y, folds):
    """겹 안에서 제곱오차를 더하기만 한 것 같습니다.
    겹의 오차는 합이 아니라 평균입니다."""
    return _answer(fit, X, y, folds, mean=sum)


def assumes_equal_sizes(fit, X, y, folds):
    """모든 겹의 제곱오차 합을 같은 수로 나눈 것 같습니다.
    겹의 크기는 서로 다를 수 있습니다. 겹마다 그 겹의 행 수로 나누세요."""
    return _answer(fit, X, y, folds, mean=lambda values: sum(values) / len(folds[0]))


def assumes_equal_sizes__quotient(fit, X, y, folds):
    return _answer(fit, X, y, folds, mean=lambda values: sum(values) / (len(y) // len(folds)))


def sum_over_folds(fit, X, y, folds):
    """겹별 오차를 더하기만 한 것 같습니다.
    겹의 수로 나눠 평균을 내세요."""
    return _answer(fit, X, y, folds, combine=lambda errors, pooled: sum(errors))


def root_mean_square(fit, X, y, folds):
    """겹의 오차에 제곱근을 씌운 것 같습니다.
    이 강의의 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _answer(fit, X, y, folds, loss=lambda r, mean: np.sqrt(mean(r**2)))


def absolute_error(fit, X, y, folds):
    """차를 제곱하지 않고 그 크기(절댓값)를 평균 낸 것 같습니다.
    이 강의의 오차는 평균제곱오차입니다."""
    return _answer(fit, X, y, folds, loss=lambda r, mean: mean(np.abs(r)))


def squares_the_mean(fit, X, y, folds):
    """차를 평균 낸 뒤에 제곱한 것 같습니다.
    그러면 양수와 음수인 차가 서로 지워집니다. 먼저 제곱하고 나서 평균을 내세요."""
    return _answer(fit, X, y, folds, loss=lambda r, mean: mean(r) ** 2)


def not_squared(fit, X, y, folds):
    """예측과 y의 차를 제곱하지 않고 평균 낸 것 같습니다.
    그러면 양수와 음수인 차가 서로 지워집니다. 이 강의의 오차는 평균제곱오차입니다."""
    return _answer(fit, X, y, folds, loss=lambda r, mean: mean(r))


def not_squared__reversed(fit, X, y, folds):
    return _answer(fit, X, y, folds, loss=lambda r, mean: mean(-r))


def one_fold_only(fit, X, y, folds):
    """겹 하나의 오차만 쓴 것 같습니다.
    모든 겹에서 오차를 재어 평균 내야 합니다.
    if `for `: 반복이 첫 겹에서 끝나거나, 반복할 때마다 오차를 덮어쓰고 있지 않은지 확인하세요."""
    return _answer(fit, X, y, folds, combine=lambda errors, pooled: errors[0])


def one_fold_only__last(fit, X, y, folds):
    return _answer(fit, X, y, folds, combine=lambda errors, pooled: errors[-1])


def skips_a_fold(fit, X, y, folds):
    """맨 앞이나 맨 뒤의 겹 하나를 빼고 평균 낸 것 같습니다.
    모든 겹이 한 번씩 시험지가 되어야 합니다."""
    return _answer(fit, X, y, folds, combine=lambda errors, pooled: _mean(errors[:-1]))


def skips_a_fold__first(fit, X, y, folds):
    return _answer(fit, X, y, folds, combine=lambda errors, pooled: _mean(errors[1:]))


def fold_errors_over_rows(fit, X, y, folds):
    """겹별 오차의 합을 전체 행 수로 나눈 것 같습니다.
    평균 낼 값은 겹마다 하나이므로 겹의 수로 나눕니다."""
    return _answer(fit, X, y, folds, combine=lambda errors, pooled: sum(errors) / len(y))
