import numpy as np


def _others(y, test):
    return np.delete(np.arange(len(y)), test)


def _residuals(fit, X, y, folds, train=_others):
    return [y[test] - fit(X[train(y, test)], y[train(y, test)])(X[test]) for test in folds]


def _mean_of(residuals, loss=lambda r: np.mean(r**2)):
    return np.mean([loss(r) for r in residuals])


def pooled_rows(fit, X, y, folds):
    """모든 행의 제곱오차를 한데 모아 평균 낸 것 같습니다.
    그러면 큰 겹의 비중이 커집니다. 겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return np.mean(np.concatenate(_residuals(fit, X, y, folds)) ** 2)


def trains_on_test_rows(fit, X, y, folds):
    """시험 겹까지 넣어 학습한 것 같습니다.
    이미 본 행으로 매긴 점수는 학습 오차입니다. 겹마다 그 겹을 빼고 새로 학습하세요."""
    return _mean_of(_residuals(fit, X, y, folds, lambda y, test: np.arange(len(y))))


def trains_on_test_rows__pooled(fit, X, y, folds):
    return np.mean((y - fit(X, y)(X)) ** 2)


def trains_on_test_rows__only(fit, X, y, folds):
    return _mean_of(_residuals(fit, X, y, folds, lambda y, test: test))


def scores_training_rows(fit, X, y, folds):
    """학습에 쓴 행에서 오차를 잰 것 같습니다.
    오차는 빼 두었던 겹에서 재야 합니다."""
    return trains_on_test_rows__only(fit, X, y, [_others(y, test) for test in folds])


def train_and_test_swapped(fit, X, y, folds):
    """겹 하나로 학습하고 나머지로 시험한 것 같습니다.
    folds에 든 것은 시험 행입니다. 학습에는 나머지 겹을 씁니다."""
    return _mean_of(_residuals(fit, X, y, [_others(y, test) for test in folds]))


def tilde_on_row_numbers(fit, X, y, folds):
    """행 번호 배열에 ~를 붙여 학습 행을 고른 것 같습니다.
    ~는 참·거짓 배열에서만 '나머지'를 뜻합니다. 정수 i에 붙이면 −i−1이 됩니다."""
    return _mean_of(_residuals(fit, X, y, folds, lambda y, test: ~test))


def sum_within_fold(fit, X, y, folds):
    """겹 안에서 제곱오차를 더하기만 한 것 같습니다.
    겹의 오차는 합이 아니라 평균입니다."""
    return _mean_of(_residuals(fit, X, y, folds), lambda r: np.sum(r**2))


def sum_over_folds(fit, X, y, folds):
    """겹별 오차를 더하기만 한 것 같습니다.
    겹의 수로 나눠 평균을 내세요."""
    return _mean_of(_residuals(fit, X, y, folds)) * len(folds)


def root_mean_square(fit, X, y, folds):
    """겹의 오차에 제곱근을 씌운 것 같습니다.
    이 강의의 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _mean_of(_residuals(fit, X, y, folds), lambda r: np.sqrt(np.mean(r**2)))


def absolute_error(fit, X, y, folds):
    """차를 제곱하지 않고 절댓값을 쓴 것 같습니다.
    이 강의의 오차는 평균제곱오차입니다."""
    return _mean_of(_residuals(fit, X, y, folds), lambda r: np.mean(np.abs(r)))


def squares_the_mean(fit, X, y, folds):
    """차를 평균 낸 뒤에 제곱한 것 같습니다.
    그러면 양수와 음수인 차가 서로 지워집니다. 먼저 제곱하고 나서 평균을 내세요."""
    return _mean_of(_residuals(fit, X, y, folds), lambda r: np.mean(r) ** 2)


def one_fold_only(fit, X, y, folds):
    """겹 하나의 오차만 돌려준 것 같습니다.
    return이 반복문 안에 있거나, 반복할 때마다 오차를 덮어쓰고 있지 않은지 확인하세요."""
    return _mean_of(_residuals(fit, X, y, folds[:1]))


def one_fold_only__last(fit, X, y, folds):
    return _mean_of(_residuals(fit, X, y, folds[-1:]))
