import numpy as np


def _products(X, y):
    return X.T @ (y - y.mean())


def _scores(X, y):
    return np.abs(_products(X, y))


def _largest(scores, m):
    return np.argsort(-scores, kind="stable")[:m]


def _residuals(
    fit, X, y, folds, m, *, score=_scores, top=_largest, seen=None, fitted=None, tested=None
):
    for test in folds:
        train = np.delete(np.arange(len(y)), test)
        looked_at, fitted_on = (rows(train, test) if rows else train for rows in (seen, fitted))
        keep = top(score(X[looked_at], y[looked_at]), m)
        predict = fit(X[fitted_on][:, keep], y[fitted_on])
        yield y[test] - predict(X[test][:, tested(keep, test) if tested else keep])


def _cv(*problem, loss=lambda r: r @ r / len(r), **slips):
    return np.mean([loss(residuals) for residuals in _residuals(*problem, **slips)])


def selects_before_splitting(fit, X, y, folds, m):
    """전체 자료로 열을 고른 것 같습니다.
    점수에 시험 행의 y가 들어가면 답을 미리 본 셈입니다. 겹마다 학습 행만으로 점수를 다시 구하세요."""
    return _cv(fit, X, y, folds, m, seen=np.union1d)


def selects_on_test_rows(fit, X, y, folds, m):
    """시험 행으로 점수를 구해 열을 고른 것 같습니다.
    열은 학습 행으로 한 번 고르고, 시험 행에서도 그 열을 그대로 씁니다."""
    return _cv(fit, X, y, folds, m, seen=lambda train, test: test)


def selects_on_test_rows__again(fit, X, y, folds, m):
    return _cv(fit, X, y, folds, m, tested=lambda _, test: _largest(_scores(X[test], y[test]), m))


def first_selection_reused(fit, X, y, folds, m):
    """첫 겹에서 고른 열을 모든 겹에 쓴 것 같습니다.
    첫 겹의 학습 행은 다른 겹의 시험 행입니다. 겹마다 원래의 X에서 다시 고르고, X를 덮어쓰지 마세요."""
    return _cv(fit, X, y, folds, m, seen=lambda train, test: np.concatenate(folds[1:]))


def no_absolute_value(fit, X, y, folds, m):
    """점수에 절댓값을 씌우지 않은 것 같습니다.
    y와 반대로 움직이는 열도 예측에 쓸모가 있습니다. 부호를 떼고 크기로 견주세요."""
    return _cv(fit, X, y, folds, m, score=_products)


def absolute_value_too_early(fit, X, y, folds, m):
    """더하기 전에 절댓값을 씌운 것 같습니다.
    양수와 음수인 곱이 서로 지워져야 y와 함께 움직이는 정도가 남습니다. 다 더한 뒤에 절댓값을 씌우세요."""
    return _cv(fit, X, y, folds, m, score=lambda X, y: np.abs(X.T) @ np.abs(y - y.mean()))


def not_centred(fit, X, y, folds, m):
    """점수를 구할 때 y에서 평균을 빼지 않은 것 같습니다.
    그러면 y와 상관없이 평균만 큰 열도 점수가 높아집니다. 학습 행의 y 평균을 빼고 곱하세요."""
    return _cv(fit, X, y, folds, m, score=lambda X, y: np.abs(X.T @ y))


def centred_on_all_rows(fit, X, y, folds, m):
    """점수를 구할 때 전체 y의 평균을 뺀 것 같습니다.
    그 평균에는 시험 행의 y가 들어 있습니다. 평균도 학습 행만으로 구하세요."""
    return _cv(fit, X, y, folds, m, score=lambda A, b: np.abs(A.T @ (b - y.mean())))


def pearson_correlation(fit, X, y, folds, m):
    """상관계수로 열을 고른 것 같습니다.
    강의는 '상관'이라고 부르지만 실제 점수는 공분산에 비례합니다. 열의 표준편차로 나누지 마세요."""
    return _cv(fit, X, y, folds, m, score=lambda X, y: _scores(X, y) / X.std(axis=0))


def keeps_the_smallest(fit, X, y, folds, m):
    """점수가 작은 열을 남긴 것 같습니다.
    np.argsort는 작은 것부터 늘어놓습니다. 뒤에서 m개를 고르세요."""
    return _cv(fit, X, y, folds, m, top=lambda scores, m: np.argsort(scores)[:m])


def column_order_differs(fit, X, y, folds, m):
    """학습할 때와 예측할 때 열의 순서가 다른 것 같습니다.
    계수는 열의 자리에 붙어 있습니다. 같은 열 번호 배열을 학습 행과 시험 행에 똑같이 쓰세요."""
    return _cv(fit, X, y, folds, m, tested=lambda keep, test: np.sort(keep))


def trains_on_test_rows(fit, X, y, folds, m):
    """열은 학습 행으로 골랐지만 모형은 시험 겹까지 넣어 학습한 것 같습니다.
    fit에도 그 겹을 뺀 행만 넘기세요."""
    return _cv(fit, X, y, folds, m, fitted=np.union1d)


def fits_centred_labels(fit, X, y, folds, m):
    """평균을 뺀 y로 모형까지 학습한 것 같습니다.
    평균을 빼는 것은 점수를 구할 때뿐입니다. fit에는 원래의 y를 넘기세요."""
    return _cv(lambda X, y: fit(X, y - y.mean()), X, y, folds, m)


def no_selection(fit, X, y, folds, m):
    """열을 줄이지 않고 모두 쓴 것 같습니다.
    fit과 predict에는 고른 m개 열만 넘기세요."""
    return _cv(fit, X, y, folds, X.shape[1])


def pooled_rows(fit, X, y, folds, m):
    """모든 행의 제곱오차를 한데 모아 평균 낸 것 같습니다.
    그러면 큰 겹의 비중이 커집니다. 겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return np.mean(np.concatenate(list(_residuals(fit, X, y, folds, m))) ** 2)


def sum_over_folds(fit, X, y, folds, m):
    """겹별 오차를 더하기만 한 것 같습니다.
    겹의 수로 나눠 평균을 내세요."""
    return _cv(fit, X, y, folds, m) * len(folds)


def sum_within_fold(fit, X, y, folds, m):
    """겹 안에서 제곱오차를 더하기만 한 것 같습니다.
    겹의 오차는 합이 아니라 평균입니다."""
    return _cv(fit, X, y, folds, m, loss=lambda r: r @ r)
