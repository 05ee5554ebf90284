import numpy as np

CONCEPT = [
    "one_model_without_held_rows",
    "true_error_of_smaller_model",
    "held_rows_were_seen",
    "held_and_kept_swapped",
    "holdout_scored_elsewhere",
    "trains_on_new_data",
    "true_error_on_own_rows",
]
EDGES = ["held_rows_out_of_step"]


def _answer(
    fit,
    X,
    y,
    held_out,
    X_new,
    y_new,
    *,
    keep=lambda n, held_out: np.delete(np.arange(n), held_out),
    orders=(np.asarray, np.asarray),
    training=("all", "all"),
    holdout=("kept", "held"),
    true=("all", "new"),
    loss=lambda residuals, count: np.sum(residuals**2) / count,
    holdout_count=len,
    true_count=len,
):
    """Each of the three errors is (the data it trains on, the data it is scored on)."""
    kept = keep(len(y), held_out)
    data = {
        "all": (X, y),
        "kept": (X[kept], y[kept]),
        "held": (X[orders[0](held_out)], y[orders[1](held_out)]),
        "new": (X_new, y_new),
        "both": (np.vstack([X, X_new]), np.append(y, y_new)),
    }

    def predicted(seen, exam):
        return fit(*data[seen])(data[exam][0])

    def error(plan, predictions, count):
        return loss(data[plan[1]][1] - predictions, count(predictions))

    on_own = predicted(*training)  # step: 학습 오차를 잴 예측
    training_error = error(training, on_own, len)  # step: 학습 오차
    y_seen = data[holdout[0]][1]  # step: 따로 떼기 모형이 학습하는 y
    on_held = fit(data[holdout[0]][0], y_seen)(data[holdout[1]][0])  # step: 따로 뗀 행의 예측
    holdout_error = error(holdout, on_held, holdout_count)  # step: 따로 떼기 오차
    on_new = predicted(*true)  # step: 새 자료의 예측
    true_error = error(true, on_new, true_count)  # step: 참 오차
    return training_error, holdout_error, true_error


def one_model_without_held_rows(*problem):
    """따로 뗀 행을 빼고 만든 모형 하나로 세 오차를 모두 잰 것 같습니다.
    학습 오차와 참 오차는 n행을 모두 써서 만든 모형의 오차입니다. 모형을 둘 만드세요."""
    return _answer(*problem, training=("kept", "kept"), true=("kept", "new"))


def one_model_without_held_rows__scored_on_all(*problem):
    return _answer(*problem, training=("kept", "all"), true=("kept", "new"))


def true_error_of_smaller_model(*problem):
    """참 오차를 따로 떼기용 모형으로 잰 것 같습니다.
    알고 싶은 것은 n행을 모두 써서 만든 모형의 오차입니다."""
    return _answer(*problem, true=("kept", "new"))


def training_error_on_fewer_rows(*problem):
    """학습 오차를 구할 때 따로 뗀 행을 뺀 것 같습니다.
    학습 오차는 n행 모두로 학습해 n행 모두에서 잽니다."""
    return _answer(*problem, training=("kept", "kept"))


def training_error_on_fewer_rows__scoring(*problem):
    return _answer(*problem, training=("all", "kept"))


def training_error_on_fewer_rows__fitting(*problem):
    return _answer(*problem, training=("kept", "all"))


def held_rows_were_seen(*problem):
    """따로 뗀 행을 이미 본 모형으로 그 행을 채점한 것 같습니다.
    그러면 학습 오차와 다를 것이 없습니다. 그 행을 빼고 모형을 새로 만드세요."""
    return _answer(*problem, holdout=("all", "held"))


def held_rows_were_seen__only(*problem):
    return _answer(*problem, holdout=("held", "held"))


def held_and_kept_swapped(*problem):
    """held_out 행으로 학습하고 나머지 행으로 채점한 것 같습니다.
    held_out은 시험지입니다. 학습에는 나머지 행을 씁니다."""
    return _answer(*problem, holdout=("held", "kept"))


def holdout_scored_elsewhere(*problem):
    """따로 떼기 모형을 held_out이 아닌 행에서 채점한 것 같습니다.
    따로 떼기 오차는 떼어 둔 행에서만 잽니다."""
    return _answer(*problem, holdout=("kept", "all"))


def holdout_scored_elsewhere__kept(*problem):
    return _answer(*problem, holdout=("kept", "kept"))


def holdout_scored_elsewhere__new(*problem):
    return _answer(*problem, holdout=("kept", "new"))


def trains_on_new_data(*problem):
    """참 오차를 잴 모형의 학습에 새 자료를 쓴 것 같습니다.
    새 자료는 채점에만 씁니다. 모형은 X와 y로 만든 그대로 두세요."""
    return _answer(*problem, true=("new", "new"))


def trains_on_new_data__too(*problem):
    return _answer(*problem, true=("both", "new"))


def true_error_on_own_rows(*problem):
    """참 오차를 새 자료가 아니라 학습에 쓴 행에서 잰 것 같습니다.
    참 오차는 X_new와 y_new에서 잽니다."""
    return _answer(*problem, true=("all", "all"))


def tilde_on_row_numbers(*problem):
    """따로 뗄 행 번호 i마다 −i−1번 행을 학습 행으로 고른 것 같습니다.
    학습 행은 held_out에 없는 행 모두입니다.
    if `~`: ~는 참·거짓 배열에서만 '나머지'를 뜻합니다. 정수 i에 붙이면 −i−1이 됩니다."""
    return _answer(*problem, keep=lambda n, held_out: ~held_out)


def negated_row_numbers(*problem):
    """따로 뗄 행 번호에 음의 부호를 붙여 학습 행을 고른 것 같습니다.
    numpy에서 음수 번호는 그 행을 빼라는 뜻이 아니라 뒤에서부터 센 자리입니다. 학습 행은 held_out에 없는 행 모두입니다."""
    return _answer(*problem, keep=lambda n, held_out: -held_out)


def assumes_last_rows(fit, X, y, held_out, X_new, y_new):
    """따로 뗄 행이 자료의 맨 끝에 모여 있다고 본 것 같습니다.
    held_out에는 아무 행 번호나 들어 있습니다. 그 번호로 행을 고르세요."""
    return _answer(fit, X, y, np.arange(len(y) - len(held_out), len(y)), X_new, y_new)


def assumes_last_rows__training_side(*problem):
    return _answer(*problem, keep=lambda n, held_out: np.arange(n - len(held_out)))


def sum_of_squares(*problem):
    """제곱오차를 더하기만 한 것 같습니다.
    세 오차는 채점하는 행의 수가 서로 다르므로 저마다 평균을 내야 견줄 수 있습니다."""
    return _answer(*problem, loss=lambda r, count: np.sum(r**2))


def divided_by_n(*problem):
    """제곱오차의 합을 채점한 행의 수가 아니라 가진 자료의 행 수 n으로 나눈 것 같습니다.
    오차마다 그 오차를 잰 행의 수로 나눕니다."""
    n = len(problem[2])
    return _answer(*problem, holdout_count=lambda _: n, true_count=lambda _: n)


def divided_by_n__holdout(*problem):
    return _answer(*problem, holdout_count=lambda _: len(problem[2]))


def divided_by_n__true(*problem):
    return _answer(*problem, true_count=lambda _: len(problem[2]))


def divided_by_training_rows(fit, X, y, held_out, X_new, y_new):
    """따로 뗀 행의 제곱오차 합을 학습한 행의 수로 나눈 것 같습니다.
    따로 떼기 오차는 떼어 둔 행의 수로 나눕니다."""
    kept = len(y) - len(held_out)
    return _answer(fit, X, y, held_out, X_new, y_new, holdout_count=lambda _: kept)


def other_loss(*problem):
    """평균제곱오차가 아닌 것을 잰 것 같습니다.
    예측과 y의 차를 행마다 제곱한 뒤에 평균 낸 값이 그대로 오차입니다.
    if `sqrt`: 제곱근을 씌우면 RMSE가 됩니다.
    if `var(`: 분산은 차의 평균을 빼고 제곱하므로 평균제곱오차와 다릅니다."""
    return _answer(*problem, loss=lambda r, count: np.sum(np.abs(r)) / count)


def other_loss__root(*problem):
    return _answer(*problem, loss=lambda r, count: np.sqrt(np.sum(r**2) / count))


def other_loss__squared_mean(*problem):
    return _answer(*problem, loss=lambda r, count: (np.sum(r) / count) ** 2)


def other_loss__variance(*problem):
    return _answer(*problem, loss=lambda r, count: np.sum((r - r.mean()) ** 2) / count)


def other_loss__not_squared(*problem):
    return _answer(*problem, loss=lambda r, count: np.sum(r) / count)


def other_loss__not_squared_reversed(*problem):
    return _answer(*problem, loss=lambda r, count: -np.sum(r) / count)


def wrong_order(*problem):
    """따로 떼기 오차와 참 오차의 자리가 바뀐 것 같습니다.
    (학습 오차, 따로 떼기 오차, 참 오차) 순서로 돌려주세요."""
    training, holdout, true = _answer(*problem)
    return training, true, holdout


def held_rows_out_of_step(*problem):
    """따로 뗀 행의 예측과 y가 서로 다른 순서로 놓인 것 같습니다.
    held_out은 정렬되어 있지 않을 수 있습니다. X와 y를 같은 방법으로 고르세요."""
    return _answer(*problem, orders=(np.asarray, np.sort))


def held_rows_out_of_step__predictions_sorted(*problem):
    return _answer(*problem, orders=(np.sort, np.asarray))
