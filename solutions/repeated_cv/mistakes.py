import numpy as np


def _others(y, test):
    return np.delete(np.arange(len(y)), test)


def _squares(fit, X, y, splits, train=_others):
    def squares(test):
        rows = train(y, test)
        return (y[test] - fit(X[rows], y[rows])(X[test])) ** 2

    return [[squares(test) for test in folds] for folds in splits]


def _errors(*problem, **options):
    """A row for each split, and a column for each fold."""
    return np.array([[fold.mean() for fold in folds] for folds in _squares(*problem, **options)])


def _summary(values, std=np.std, width=np.ptp):
    return np.mean(values), std(values), width(values)


def spread_of_fold_errors(fit, X, y, splits):
    """나누기별 값이 아니라 겹별 오차의 퍼짐을 잰 것 같습니다.
    겹별 오차는 하나씩 빼기에서도 서로 다릅니다. 나누기마다 평균을 내어 값 하나로 만든 뒤, 그 값들의 퍼짐을 재세요."""
    return _summary(_errors(fit, X, y, splits))


def spread_of_fold_errors__within_each_split(fit, X, y, splits):
    return np.mean([_summary(row) for row in _errors(fit, X, y, splits)], axis=0)


def averaged_across_splits(fit, X, y, splits):
    """같은 자리의 겹끼리 나누기를 가로질러 평균 낸 것 같습니다.
    평균은 한 나누기 안의 겹끼리 냅니다. 값이 나누기의 수만큼 나오도록 축(axis)을 확인하세요."""
    return _summary(_errors(fit, X, y, splits).mean(axis=0))


def errors_carried_over(fit, X, y, splits):
    """앞 나누기의 겹별 오차가 다음 나누기의 평균에 섞인 것 같습니다.
    겹별 오차를 모으는 리스트를 나누기마다 새로 만드세요."""
    errors = _errors(fit, X, y, splits)
    return _summary([errors[: i + 1].mean() for i in range(len(errors))])


def sample_std(fit, X, y, splits):
    """표준편차를 (나누기의 수 − 1)로 나누는 식(ddof=1)으로 구한 것 같습니다.
    이 강의의 약속은 나누기의 수로 나누는 ddof=0입니다. statistics.stdev도 ddof=1입니다."""
    return _summary(_errors(fit, X, y, splits).mean(axis=1), lambda v: v.std(ddof=1))


def sample_std__zero_for_one_split(fit, X, y, splits):
    return _summary(_errors(fit, X, y, splits).mean(axis=1), lambda v: v.std(ddof=int(len(v) > 1)))


def standard_error(fit, X, y, splits):
    """표준편차를 나누기 수의 제곱근으로 나눈 것 같습니다.
    그것은 평균의 흔들림(표준오차)입니다. 여기서 재는 것은 교차검증 값 하나의 흔들림입니다."""
    return _summary(_errors(fit, X, y, splits).mean(axis=1), lambda v: v.std() / np.sqrt(len(v)))


def variance_for_std(fit, X, y, splits):
    """표준편차 자리에 분산을 돌려준 것 같습니다.
    분산의 제곱근을 돌려주세요."""
    return _summary(_errors(fit, X, y, splits).mean(axis=1), np.var)


def range_from_the_ends(fit, X, y, splits):
    """범위를 마지막 값과 첫 값의 차로 구한 것 같습니다.
    교차검증 값은 정렬되어 있지 않습니다. 가장 큰 값에서 가장 작은 값을 빼세요."""
    return _summary(_errors(fit, X, y, splits).mean(axis=1), width=lambda v: v[-1] - v[0])


def range_from_the_ends__absolute(fit, X, y, splits):
    return _summary(_errors(fit, X, y, splits).mean(axis=1), width=lambda v: abs(v[-1] - v[0]))


def range_as_a_pair(fit, X, y, splits):
    """범위를 (가장 작은 값, 가장 큰 값)의 쌍으로 돌려준 것 같습니다.
    둘의 차인 수 하나를 돌려주세요."""
    return _summary(_errors(fit, X, y, splits).mean(axis=1), width=lambda v: (v.min(), v.max()))


def pooled_rows(fit, X, y, splits):
    """한 나누기의 제곱오차를 한데 모아 평균 낸 것 같습니다.
    그러면 큰 겹의 비중이 커집니다. 겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return _summary([np.concatenate(folds).mean() for folds in _squares(fit, X, y, splits)])


def sum_over_folds(fit, X, y, splits):
    """한 나누기의 겹별 오차를 더하기만 한 것 같습니다.
    겹의 수로 나눠 평균을 내세요."""
    return _summary(_errors(fit, X, y, splits).sum(axis=1))


def root_mean_square(fit, X, y, splits):
    """겹의 오차에 제곱근을 씌운 것 같습니다.
    이 강의의 오차는 RMSE가 아니라 평균제곱오차(MSE)입니다."""
    return _summary(np.sqrt(_errors(fit, X, y, splits)).mean(axis=1))


def trains_on_test_rows(fit, X, y, splits):
    """시험 겹까지 넣어 학습한 것 같습니다.
    이미 본 행으로 매긴 점수는 학습 오차입니다. 겹마다 그 겹을 빼고 새로 학습하세요."""
    return _summary(_errors(fit, X, y, splits, train=lambda y, test: slice(None)).mean(axis=1))


def one_split_only(fit, X, y, splits):
    """나누기 하나만 잰 것 같습니다.
    return이 바깥 반복문 안에 있거나, 값을 모으는 줄이 그 반복문 밖에 있지 않은지 확인하세요."""
    return _summary(_errors(fit, X, y, splits[:1]).mean(axis=1))


def one_split_only__last(fit, X, y, splits):
    return _summary(_errors(fit, X, y, splits[-1:]).mean(axis=1))
