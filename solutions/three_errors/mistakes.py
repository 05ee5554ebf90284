import numpy as np


def _errors(
    fit, X, y, held_out, X_new, y_new, *, loss=lambda r: np.mean(r**2), kept=None, **changes
):
    """Each error is (the data it trains on, the data it is scored on); `changes` replaces some."""
    kept = np.delete(np.arange(len(y)), held_out) if kept is None else kept
    data = {
        "all": (X, y),
        "kept": (X[kept], y[kept]),
        "held": (X[held_out], y[held_out]),
        "new": (X_new, y_new),
    }
    plan = {"training": ("all", "all"), "holdout": ("kept", "held"), "true": ("all", "new")}
    return tuple(
        loss(data[exam][1] - fit(*data[seen])(data[exam][0]))
        for seen, exam in (plan | changes).values()
    )


def one_model_without_held_rows(*problem):
    """따로 뗀 행을 빼고 만든 모형 하나로 세 오차를 모두 잰 것 같습니다.
    학습 오차와 참 오차는 n행을 모두 써서 만든 모형의 오차입니다. 모형을 둘 만드세요."""
    return _errors(*problem, training=("kept", "kept"), true=("kept", "new"))


def one_model_without_held_rows__scored_on_all(*problem):
    return _errors(*problem, training=("kept", "all"), true=("kept", "new"))


def true_error_of_smaller_model(*problem):
    """참 오차를 따로 떼기용 모형으로 잰 것 같습니다.
    알고 싶은 것은 n행을 모두 써서 만든 모형의 오차입니다. predict를 덮어쓰지 않았는지 확인하세요."""
    return _errors(*problem, true=("kept", "new"))


def training_error_on_fewer_rows(*problem):
    """학습 오차를 구할 때 따로 뗀 행을 뺀 것 같습니다.
    학습 오차는 n행 모두로 학습해 n행 모두에서 잽니다."""
    return _errors(*problem, training=("kept", "kept"))


def training_error_on_fewer_rows__scoring(*problem):
    return _errors(*problem, training=("all", "kept"))


def training_error_on_fewer_rows__fitting(*problem):
    return _errors(*problem, training=("kept", "all"))


def held_rows_were_seen(*problem):
    """따로 뗀 행을 이미 본 모형으로 그 행을 채점한 것 같습니다.
    그러면 학습 오차와 다를 것이 없습니다. 그 행을 빼고 모형을 새로 만드세요."""
    return _errors(*problem, holdout=("all", "held"))


def held_rows_were_seen__only(*problem):
    return _errors(*problem, holdout=("held", "held"))


def held_and_kept_swapped(*problem):
    """held_out 행으로 학습하고 나머지 행으로 채점한 것 같습니다.
    held_out은 시험지입니다. 학습에는 나머지 행을 씁니다."""
    return _errors(*problem, holdout=("held", "kept"))


def holdout_scored_elsewhere(*problem):
    """따로 떼기 모형을 held_out이 아닌 행에서도 채점한 것 같습니다.
    따로 떼기 오차는 떼어 둔 행에서만 잽니다."""
    return _errors(*problem, holdout=("kept", "all"))


def holdout_scored_elsewhere__kept(*problem):
    return _errors(*problem, holdout=("kept", "kept"))


def holdout_scored_elsewhere__new(*problem):
    return _errors(*problem, holdout=("kept", "new"))


def trains_on_new_data(*problem):
    """새 자료로 모형을 다시 학습한 것 같습니다.
    새 자료는 채점에만 씁니다. 모형은 X와 y로 만든 그대로 두세요."""
    return _errors(*problem, true=("new", "new"))


def tilde_on_row_numbers(fit, X, y, held_out, X_new, y_new):
    """행 번호 배열에 ~를 붙여 학습 행을 고른 것 같습니다.
    ~는 참·거짓 배열에서만 '나머지'를 뜻합니다. 정수 i에 붙이면 −i−1이 됩니다."""
    return _errors(fit, X, y, held_out, X_new, y_new, kept=~held_out)


def assumes_last_rows(fit, X, y, held_out, X_new, y_new):
    """따로 뗄 행이 자료의 맨 끝에 모여 있다고 본 것 같습니다.
    held_out에는 아무 행 번호나 들어 있습니다. 그 번호로 행을 고르세요."""
    return _errors(fit, X, y, np.arange(len(y) - len(held_out), len(y)), X_new, y_new)


def assumes_last_rows__training_side(fit, X, y, held_out, X_new, y_new):
    return _errors(fit, X, y, held_out, X_new, y_new, kept=np.arange(len(y) - len(held_out)))


def sum_of_squares(*problem):
    """제곱오차를 더하기만 한 것 같습니다.
    세 오차는 채점하는 행의 수가 서로 다르므로 저마다 평균을 내야 견줄 수 있습니다."""
    return _errors(*problem, loss=lambda r: np.sum(r**2))


def other_loss(*problem):
    """평균제곱오차가 아닌 것을 잰 것 같습니다.
    차를 행마다 제곱한 뒤에 평균을 냅니다. 절댓값, 제곱근, np.var는 쓰지 않습니다."""
    return _errors(*problem, loss=lambda r: np.mean(np.abs(r)))


def other_loss__root(*problem):
    return _errors(*problem, loss=lambda r: np.sqrt(np.mean(r**2)))


def other_loss__squared_mean(*problem):
    return _errors(*problem, loss=lambda r: np.mean(r) ** 2)


def other_loss__variance(*problem):
    return _errors(*problem, loss=np.var)


def wrong_order(*problem):
    """따로 떼기 오차와 참 오차의 자리가 바뀐 것 같습니다.
    (학습 오차, 따로 떼기 오차, 참 오차) 순서로 돌려주세요."""
    return _errors(*problem, holdout=("all", "new"), true=("kept", "held"))


def held_rows_out_of_step(fit, X, y, held_out, X_new, y_new):
    """따로 뗀 행의 예측과 y가 서로 다른 순서로 놓인 것 같습니다.
    held_out은 정렬되어 있지 않을 수 있습니다. X와 y를 같은 번호 배열로 고르세요."""
    training, _, true = _errors(fit, X, y, held_out, X_new, y_new)
    predict = fit(np.delete(X, held_out, axis=0), np.delete(y, held_out))
    return training, np.mean((y[np.sort(held_out)] - predict(X[held_out])) ** 2), true
