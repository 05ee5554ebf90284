import numpy as np


def _mean(losses):
    return sum(fold.sum() / len(fold) for fold in losses) / len(losses)


def _table(fit, X, y, lams, splits, *, average=_mean, left_out=lambda test: test):
    def losses(lam, test):
        train = np.delete(np.arange(len(y)), left_out(test))
        return (y[test] - fit(X[train], y[train], lam)(X[test])) ** 2

    return np.array(
        [[average([losses(lam, t) for t in folds]) for lam in lams] for folds in splits]
    )


def _picks(fit, X, y, lams, splits, *, fresh=np.diag, rows=np.array, best=np.argmin, **slips):
    table = _table(fit, X, y, lams, splits, **slips)
    return fresh(table), lams[best(fresh(table))], [lams[best(row)] for row in rows(table)]


def one_split_for_fresh(*problem):
    """fresh_errors를 나누기 하나로만 잰 것 같습니다.
    여기서는 일부러 후보마다 다른 시험지를 줍니다. lams[i]는 splits[i]로 재세요."""
    return _picks(*problem, fresh=lambda table: table[0])


def one_split_for_fresh__last(*problem):
    return _picks(*problem, fresh=lambda table: table[-1])


def averaged_over_splits(*problem):
    """후보마다 모든 나누기의 값을 평균 낸 것 같습니다.
    그것은 반복 교차검증이라 나누는 운이 지워집니다. lams[i]는 splits[i] 하나로만 재세요."""
    return _picks(*problem, fresh=lambda table: table.mean(axis=0))


def minimum_for_fresh(*problem):
    """fresh_errors에 표의 행이나 열에서 가장 작은 값을 담은 것 같습니다.
    i번째 값은 고르지 않고 정해집니다. lams[i]를 splits[i]로 잰 값입니다."""
    return _picks(*problem, fresh=lambda table: table.min(axis=0))


def minimum_for_fresh__of_each_split(*problem):
    return _picks(*problem, fresh=lambda table: table.min(axis=1))


def compares_splits(*problem):
    """shared_picks를 구할 때 후보가 아니라 나누기끼리 견준 것 같습니다.
    나누기 하나를 고정하고 그 안에서 가장 좋은 후보를 찾습니다. argmin의 axis를 확인하세요."""
    return _picks(*problem, rows=np.transpose)


def one_split_for_shared(*problem):
    """shared_picks를 나누기 하나로만 구한 것 같습니다.
    나누기마다 모든 후보를 그 나누기로 재어 하나씩 고릅니다. 길이는 len(splits)입니다."""
    return _picks(*problem, rows=lambda table: [table[0]] * len(table))


def one_split_for_shared__last(*problem):
    return _picks(*problem, rows=lambda table: [table[-1]] * len(table))


def one_split_for_shared__scalar(*problem):
    errors, pick, picks = _picks(*problem)
    return errors, pick, picks[0]


def pooled_rows(*problem):
    """모든 행의 제곱오차를 한데 모아 평균 낸 것 같습니다.
    그러면 큰 겹의 비중이 커집니다. 겹마다 평균을 내고, 그 값들을 가중치 없이 다시 평균 내세요."""
    return _picks(*problem, average=lambda losses: np.concatenate(losses).mean())


def sum_over_folds(*problem):
    """겹별 오차를 더하기만 한 것 같습니다.
    겹의 수로 나눠 평균을 내세요."""
    return _picks(*problem, average=lambda losses: _mean(losses) * len(losses))


def trains_on_test_rows(*problem):
    """시험 겹까지 넣어 학습한 것 같습니다.
    이미 본 행으로 매긴 점수는 학습 오차입니다. 겹마다 그 겹을 빼고 새로 학습하세요."""
    return _picks(*problem, left_out=lambda test: test[:0])


def picks_the_largest_error(*problem):
    """교차검증 값이 가장 큰 λ를 고른 것 같습니다.
    오차는 작을수록 좋습니다. argmax가 아니라 argmin입니다."""
    return _picks(*problem, best=np.argmax)


def returns_indices(fit, X, y, lams, splits):
    """λ의 값이 아니라 lams에서의 자리 번호를 돌려준 것 같습니다.
    fresh_pick에도 shared_picks에도 그 자리에 있는 값을 담으세요."""
    table = _table(fit, X, y, lams, splits)
    return np.diag(table), np.diag(table).argmin(), table.argmin(axis=1)


def returns_indices__shared(fit, X, y, lams, splits):
    errors, pick, picks = returns_indices(fit, X, y, lams, splits)
    return errors, lams[pick], picks


def last_of_tied(*problem):
    """동점일 때 뒤의 후보를 고른 것 같습니다.
    맨 앞의 것을 고릅니다. 반복문으로 찾는다면 <=가 아니라 <일 때만 바꾸세요."""
    return _picks(*problem, best=lambda values: np.flatnonzero(values == values.min())[-1])


def tie_broken_by_size(fit, X, y, lams, splits):
    """동점일 때 더 작은 λ를 고른 것 같습니다.
    (오차, λ) 쌍을 견주면 그렇게 됩니다. 받은 순서에서 맨 앞의 것을 고르세요."""
    return _picks(fit, X, y, lams, splits, best=lambda values: np.lexsort((lams, values))[0])
