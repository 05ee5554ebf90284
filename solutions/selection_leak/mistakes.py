import numpy as np

CONCEPT = [
    "inside_leaks_too",
    "selects_on_test_rows",
    "estimates_swapped",
    "trains_on_test_rows__both",
]
EDGES = ["pooled_rows", "rows_out_of_step"]


def _mean(values):
    return sum(values) / len(values)


def _mse(residuals, mean):
    return mean(residuals**2)


def _of_folds(errors, pooled):
    """`pooled()` is the error of all the folds' rows taken together."""
    return _mean(errors)


def _answer(
    fit,
    select,
    X,
    y,
    folds,
    X_new,
    y_new,
    *,
    before_selects="all",
    before_fits="train",
    inside_selects="train",
    inside_fits="train",
    inside_predicts_with=None,
    true_selects="all",
    true_fits="all",
    true_scores="new",
    true_folds=slice(-1, None),
    paired=lambda rows: (rows, rows),
    loss=_mse,
    mean=_mean,
    combine=_of_folds,
):
    """A part that is a word names the rows to select on, to fit on or to score on."""

    def rows(name, fold):
        if name == "train":
            train = np.delete(np.arange(len(y)), fold)
            return X[train], y[train]
        if name == "test":
            asked, compared = paired(fold)
            return X[asked], y[compared]
        return (X, y) if name == "all" else (X_new, y_new)

    def columns(name, fold):
        return select(*rows(name, fold)) if name else np.arange(X.shape[1])

    def residuals(fold, keep, fits, scores="test", predicts_with=None):
        (A, a), (B, b) = rows(fits, fold), rows(scores, fold)
        asked = columns(predicts_with, fold) if predicts_with else keep
        return b - fit(A[:, keep], a)(B[:, asked])

    def estimate(errors, misses):
        return combine(errors, lambda: loss(np.concatenate(misses), mean))

    before, inside, true = [], [], []
    for fold in folds:
        keep = columns(before_selects, fold)  # step: 전체 자료로 고른 열
        before.append(residuals(fold, keep, before_fits))
    before_errors = [loss(fold, mean) for fold in before]  # step: before의 겹별 오차
    for fold in folds:
        keep = columns(inside_selects, fold)  # step: 겹 안에서 고른 열
        inside.append(residuals(fold, keep, inside_fits, predicts_with=inside_predicts_with))
    inside_errors = [loss(fold, mean) for fold in inside]  # step: inside의 겹별 오차
    for fold in folds[true_folds]:
        true.append(residuals(fold, columns(true_selects, fold), true_fits, true_scores))
    true_error = _mean([loss(misses, mean) for misses in true])  # step: 참 오차
    return estimate(before_errors, before), estimate(inside_errors, inside), true_error


def inside_leaks_too(*problem):
    """inside에서도 전체 자료로 고른 열을 쓴 것 같습니다.
    겹마다 select에 학습 행만, 줄이기 전의 열을 모두 넘기세요. 이미 고른 열에서 다시 고르면 그대로 샙니다."""
    return _answer(*problem, inside_selects="all")


def before_does_not_leak(*problem):
    """before에서도 겹마다 열을 다시 고른 것 같습니다.
    before는 일부러 틀린 순서로 잽니다. 나누기 전에 전체 X, y로 고른 열을 모든 겹에 쓰세요."""
    return _answer(*problem, before_selects="train")


def estimates_swapped(*problem):
    """before와 inside의 자리가 바뀐 것 같습니다.
    전체 자료로 먼저 고른 쪽이 첫째이고, 겹 안에서 고른 쪽이 둘째입니다."""
    before, inside, true_error = _answer(*problem)
    return inside, before, true_error


def selects_on_test_rows(*problem):
    """inside에서 시험 행으로 열을 고른 것 같습니다.
    folds에 든 것은 시험 행입니다. select에는 나머지 겹의 행을 넘기세요."""
    return _answer(*problem, inside_selects="test")


def predicts_with_other_columns(*problem):
    """inside에서 학습할 때와 다른 열로 예측한 것 같습니다.
    그 겹의 학습 행으로 고른 열을 fit에도 predict에도 똑같이 넘기세요."""
    return _answer(*problem, inside_predicts_with="all")


def predicts_with_other_columns__of_test_rows(*problem):
    return _answer(*problem, inside_predicts_with="test")


def trains_on_test_rows(*problem):
    """교차검증의 모형을 시험 겹까지 넣어 학습한 것 같습니다.
    before에서 미리 해 두는 것은 열 고르기뿐입니다. 모형은 두 방법 모두 겹마다 그 겹을 빼고 학습하세요."""
    return _answer(*problem, before_fits="all")


def trains_on_test_rows__both(*problem):
    return _answer(*problem, before_fits="all", inside_fits="all")


def trains_on_test_rows__inside(*problem):
    return _answer(*problem, inside_fits="all")


def selects_on_new_data(*problem):
    """true_error를 구할 때 X_new, y_new로 열을 고른 것 같습니다.
    그러면 참 오차에도 누출이 생깁니다. 고르기와 학습은 X, y로 하고, 새 자료로는 재기만 하세요."""
    return _answer(*problem, true_selects="new")


def trains_on_new_data(*problem):
    """true_error를 구할 때 X_new, y_new로 학습한 것 같습니다.
    고르기와 학습은 X, y로 하고, 새 자료로는 재기만 하세요."""
    return _answer(*problem, true_fits="new")


def trains_on_new_data__and_selects(*problem):
    return _answer(*problem, true_selects="new", true_fits="new")


def training_error_as_truth(*problem):
    """true_error를 학습에 쓴 X, y에서 잰 것 같습니다.
    그것은 학습 오차입니다. 참 오차는 X_new, y_new에서 재세요."""
    return _answer(*problem, true_scores="all")


def truth_from_a_fold(*problem):
    """겹에서 고른 열이나 겹에서 학습한 모형으로 true_error를 잰 것 같습니다.
    전체 X, y로 고르고 다시 학습하세요.
    if `for `: 반복문이 열 번호나 모형을 담은 변수를 덮어쓰지 않는지 확인하세요."""
    return _answer(*problem, true_selects="train", true_fits="train")


def truth_from_a_fold__columns(*problem):
    return _answer(*problem, true_selects="train")


def truth_from_a_fold__model(*problem):
    return _answer(*problem, true_fits="train")


def truth_from_a_fold__averaged(*problem):
    return _answer(*problem, true_selects="train", true_fits="train", true_folds=slice(None))


def truth_without_selection(*problem):
    """true_error를 구할 때 열을 고르지 않고 모두 쓴 것 같습니다.
    두 교차검증 값이 맞히려는 것은 열을 골라 만든 모형의 오차입니다. 전체 X, y로 고른 열만 쓰세요."""
    return _answer(*problem, true_selects=None)


def rows_out_of_step(*problem):
    """예측과 y를 서로 다른 행 순서로 견준 것 같습니다.
    겹 안의 행 번호는 정렬되어 있지 않을 수 있습니다. 시험 행의 X와 y를 같은 순서로 꺼내세요."""
    return _answer(*problem, paired=lambda rows: (np.sort(rows), rows))


def pooled_rows(*problem):
    """큰 겹에 더 큰 비중을 주어, 모든 행을 한데 모은 것처럼 평균 낸 것 같습니다.
    겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return _answer(*problem, combine=lambda errors, pooled: pooled())


def sum_over_folds(*problem):
    """겹별 오차를 더하기만 한 것 같습니다.
    겹의 수로 나눠 평균을 내세요."""
    return _answer(*problem, combine=lambda errors, pooled: sum(errors))


def one_fold_only(*problem):
    """겹 하나의 오차만 쓴 것 같습니다.
    모든 겹에서 오차를 재어 평균 내야 합니다.
    if `for `: 반복이 첫 겹에서 끝나거나, 반복할 때마다 오차를 덮어쓰고 있지 않은지 확인하세요."""
    return _answer(*problem, combine=lambda errors, pooled: errors[-1])


def sum_within_fold(*problem):
    """제곱오차를 행마다 더하기만 한 것 같습니다.
    겹에서도 새 자료에서도 오차는 합이 아니라 평균입니다."""
    return _answer(*problem, mean=sum)


def root_mean_square(*problem):
    """오차에 제곱근을 씌운 것 같습니다.
    이 강의의 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _answer(*problem, loss=lambda r, mean: np.sqrt(mean(r**2)))


def absolute_error(*problem):
    """차를 제곱하지 않고 그 크기(절댓값)를 평균 낸 것 같습니다.
    이 강의의 오차는 평균제곱오차입니다."""
    return _answer(*problem, loss=lambda r, mean: mean(np.abs(r)))
