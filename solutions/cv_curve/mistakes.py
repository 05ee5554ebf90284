import numpy as np

CONCEPT = ["split_per_candidate", "split_per_fold", "trains_on_test_rows", "scores_training_rows"]
EDGES = ["sorted_candidates", "assumes_equal_sizes", "rows_out_of_step"]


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


def _residuals(
    fit, X, y, lam, test, training=_others, scored=_fold, paired=lambda rows: (rows, rows)
):
    train = training(y, test)  # step: 학습 행 번호
    labels = y[train]  # step: fit에 넘기는 y
    asked, compared = paired(scored(y, test))
    predictions = fit(X[train], labels, lam)(X[asked])  # step: 시험 행의 예측
    return y[compared] - predictions


def _fold_by_fold(split, n, k):
    return [split(n)[j] for j in range(k)]


def _answer(
    fit,
    X,
    y,
    lams,
    split,
    *,
    exams=lambda split, n, count: [split(n)] * count,
    loss=_mse,
    mean=_mean,
    **rows,
):
    table = []
    for lam, folds in zip(lams, exams(split, len(y), len(lams))):
        residuals = [_residuals(fit, X, y, lam, test, **rows) for test in folds]
        errors = [loss(fold, mean) for fold in residuals]  # step: 겹별 오차
        table.append(errors)
    return np.array(table)


def _divided(fit, X, y, lams, split, size):
    """Every fold's sum is divided by the one number `size(folds)`."""
    received = []

    def noting(n):
        received.append(split(n))
        return received[-1]

    return _answer(fit, X, y, lams, noting, mean=lambda values: sum(values) / size(received[0]))


def split_per_candidate(fit, X, y, lams, split):
    """후보마다 split을 새로 부른 것 같습니다.
    그러면 후보마다 시험지가 달라 나누는 운이 후보의 차이에 섞입니다. 처음 받은 겹을 모든 후보에 쓰세요."""
    return _answer(
        fit, X, y, lams, split, exams=lambda split, n, count: [split(n) for _ in range(count)]
    )


def split_per_candidate__after_counting_folds(fit, X, y, lams, split):
    split(len(y))
    return split_per_candidate(fit, X, y, lams, split)


def split_per_fold(fit, X, y, lams, split):
    """겹을 하나 꺼낼 때마다 split을 새로 부른 것 같습니다.
    서로 다른 나누기에서 꺼낸 겹은 행이 겹치거나 빠집니다. 처음 받은 리스트를 변수에 담아 두고 쓰세요."""
    k = len(split(len(y)))
    return _answer(
        fit, X, y, lams, split, exams=lambda split, n, count: [_fold_by_fold(split, n, k)] * count
    )


def split_per_fold__and_candidate(fit, X, y, lams, split):
    k = len(split(len(y)))
    return _answer(
        fit,
        X,
        y,
        lams,
        split,
        exams=lambda split, n, count: [_fold_by_fold(split, n, k) for _ in range(count)],
    )


def second_split(fit, X, y, lams, split):
    """split을 두 번째로 불렀을 때의 겹으로 잰 것 같습니다.
    부를 때마다 새로 나누므로, 처음 받은 리스트로 겹의 수도 세고 오차도 재세요."""
    split(len(y))
    return _answer(fit, X, y, lams, split)


def averaged_over_folds(fit, X, y, lams, split):
    """겹별 오차를 평균 내어 후보마다 값 하나만 돌려준 것 같습니다.
    평균 내기 전의 표가 필요합니다. 행은 후보마다, 열은 겹마다 하나입니다."""
    return _answer(fit, X, y, lams, split).mean(axis=1)


def cells_in_fold_order(fit, X, y, lams, split):
    """값은 맞는데, 겹마다 모은 값을 후보마다 모은 것처럼 표에 채운 것 같습니다.
    [i, j]에는 i번째 후보의 j번째 겹 오차가 와야 합니다.
    if `reshape`: reshape는 값의 순서를 그대로 두므로 행과 열을 맞바꾸지 못합니다."""
    table = _answer(fit, X, y, lams, split)
    return table.T.reshape(table.shape)


def errors_accumulate(fit, X, y, lams, split):
    """표의 칸에 앞 겹들의 오차까지 더해진 것 같습니다.
    한 칸에는 그 겹 하나의 오차만 담습니다."""
    return _answer(fit, X, y, lams, split).cumsum(axis=1)


def sorted_candidates(fit, X, y, lams, split):
    """후보를 크기순으로 정렬한 것 같습니다.
    표의 i번째 행은 받은 그대로의 lams[i]에 대한 것이어야 합니다."""
    return _answer(fit, X, y, sorted(lams), split)


def index_for_lambda(fit, X, y, lams, split):
    """fit에 λ의 값이 아니라 lams에서의 자리 번호를 넘긴 것 같습니다.
    그 자리에 있는 값을 넘기세요."""
    return _answer(fit, X, y, range(len(lams)), split)


def trains_on_test_rows(fit, X, y, lams, split):
    """시험 겹의 행을 넣어 학습한 것 같습니다.
    이미 본 행으로 점수를 매기면 벌점이 작은 후보가 유리해집니다. 겹마다 그 겹을 빼고 새로 학습하세요."""
    return _answer(fit, X, y, lams, split, training=_all)


def trains_on_test_rows__only(fit, X, y, lams, split):
    return _answer(fit, X, y, lams, split, training=_fold)


def scores_training_rows(fit, X, y, lams, split):
    """학습에 쓴 행에서 오차를 잰 것 같습니다.
    오차는 빼 두었던 겹에서 재야 합니다."""
    return _answer(fit, X, y, lams, split, scored=_others)


def train_and_test_swapped(fit, X, y, lams, split):
    """겹 하나로 학습하고 나머지로 시험한 것 같습니다.
    겹에 든 것은 시험 행입니다. 학습에는 나머지 겹을 씁니다."""
    return _answer(fit, X, y, lams, split, training=_fold, scored=_others)


def tilde_on_row_numbers(fit, X, y, lams, split):
    """겹의 나머지가 아니라, 시험 행 번호 i마다 −i−1번 행으로 학습한 것 같습니다.
    학습 행은 그 겹에 들지 않은 모든 행입니다.
    if `~`: ~는 참·거짓 배열에서만 '나머지'를 뜻합니다. 정수 i에 붙이면 −i−1이 됩니다."""
    return _answer(fit, X, y, lams, split, training=lambda y, test: ~test)


def rows_out_of_step(fit, X, y, lams, split):
    """예측과 y를 서로 다른 행 순서로 견준 것 같습니다.
    겹 안의 행 번호는 정렬되어 있지 않을 수 있습니다. 시험 행의 X와 y를 같은 순서로 꺼내세요."""
    return _answer(fit, X, y, lams, split, paired=lambda rows: (np.sort(rows), rows))


def rows_out_of_step__labels(fit, X, y, lams, split):
    return _answer(fit, X, y, lams, split, paired=lambda rows: (rows, np.sort(rows)))


def sum_within_fold(fit, X, y, lams, split):
    """겹 안에서 제곱오차를 더하기만 한 것 같습니다.
    겹의 오차는 합이 아니라 평균입니다."""
    return _answer(fit, X, y, lams, split, mean=sum)


def assumes_equal_sizes(fit, X, y, lams, split):
    """모든 겹의 제곱오차 합을 같은 수로 나눈 것 같습니다.
    겹의 크기는 서로 다를 수 있습니다. 겹마다 그 겹의 행 수로 나누세요."""
    return _divided(fit, X, y, lams, split, lambda folds: len(y) / len(folds))


def assumes_equal_sizes__quotient(fit, X, y, lams, split):
    return _divided(fit, X, y, lams, split, lambda folds: len(y) // len(folds))


def assumes_equal_sizes__first(fit, X, y, lams, split):
    return _divided(fit, X, y, lams, split, lambda folds: len(folds[0]))


def divided_by_all_rows(fit, X, y, lams, split):
    """겹의 오차가 그 겹의 제곱오차 합을 전체 행 수로 나눈 값인 것 같습니다.
    겹의 오차는 그 겹의 행 수로 나눈 평균입니다."""
    return _answer(fit, X, y, lams, split, mean=lambda values: sum(values) / len(y))


def root_mean_square(fit, X, y, lams, split):
    """겹의 오차에 제곱근을 씌운 것 같습니다.
    이 강의의 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _answer(fit, X, y, lams, split, loss=lambda r, mean: np.sqrt(mean(r**2)))


def absolute_error(fit, X, y, lams, split):
    """차를 제곱하지 않고 그 크기(절댓값)를 평균 낸 것 같습니다.
    이 강의의 오차는 평균제곱오차입니다."""
    return _answer(fit, X, y, lams, split, loss=lambda r, mean: mean(np.abs(r)))


def squares_the_mean(fit, X, y, lams, split):
    """차를 평균 낸 뒤에 제곱한 것 같습니다.
    그러면 양수와 음수인 차가 서로 지워집니다. 먼저 제곱하고 나서 평균을 내세요."""
    return _answer(fit, X, y, lams, split, loss=lambda r, mean: mean(r) ** 2)


def same_row_repeated(fit, X, y, lams, split):
    """표의 모든 행에 한 후보의 오차가 들어 있습니다.
    i번째 행에는 lams[i]로 학습한 모형의 오차가 와야 합니다.
    if `] *`: 리스트를 곱해서 만든 표는 모든 행이 같은 리스트라서 함께 바뀝니다."""
    return _answer(fit, X, y, [lams[-1]] * len(lams), split)


def same_row_repeated__first(fit, X, y, lams, split):
    return _answer(fit, X, y, [lams[0]] * len(lams), split)
