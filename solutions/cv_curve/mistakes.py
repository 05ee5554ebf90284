import numpy as np


def _others(y, test):
    return np.delete(np.arange(len(y)), test)


def _mse(residuals):
    return (residuals**2).sum() / len(residuals)


def _table(fit, X, y, lams, folds, train=_others, loss=_mse):
    def error(lam, test):
        rows = train(y, test)
        return loss(y[test] - fit(X[rows], y[rows], lam)(X[test]))

    return np.array([[error(lam, test) for test in folds] for lam in lams])


def split_per_candidate(fit, X, y, lams, split):
    """후보마다 split을 새로 부른 것 같습니다.
    그러면 후보마다 시험지가 달라 나누는 운이 후보의 차이에 섞입니다. 반복문 밖에서 한 번만 부르세요."""
    return np.vstack([_table(fit, X, y, [lam], split(len(y))) for lam in lams])


def split_per_candidate__after_counting_folds(fit, X, y, lams, split):
    split(len(y))
    return split_per_candidate(fit, X, y, lams, split)


def split_per_fold(fit, X, y, lams, split):
    """겹을 하나 꺼낼 때마다 split을 새로 부른 것 같습니다.
    서로 다른 나누기에서 꺼낸 겹은 행이 겹치거나 빠집니다. 처음 받은 리스트를 변수에 담아 두고 쓰세요."""
    return _table(fit, X, y, lams, [split(len(y))[j] for j in range(len(split(len(y))))])


def split_per_fold__and_candidate(fit, X, y, lams, split):
    k = len(split(len(y)))
    return np.vstack(
        [_table(fit, X, y, [lam], [split(len(y))[j] for j in range(k)]) for lam in lams]
    )


def second_split(fit, X, y, lams, split):
    """split을 두 번째로 불렀을 때의 겹으로 잰 것 같습니다.
    겹의 수를 세려고 부른 것도 한 번입니다. 처음 받은 리스트로 겹의 수도 세고 오차도 재세요."""
    split(len(y))
    return _table(fit, X, y, lams, split(len(y)))


def averaged_over_folds(fit, X, y, lams, split):
    """겹별 오차를 평균 내어 후보마다 값 하나만 돌려준 것 같습니다.
    평균 내기 전의 표가 필요합니다. 행은 후보마다, 열은 겹마다 하나입니다."""
    return _table(fit, X, y, lams, split(len(y))).mean(axis=1)


def sorted_candidates(fit, X, y, lams, split):
    """후보를 크기순으로 정렬한 것 같습니다.
    표의 i번째 행은 받은 그대로의 lams[i]에 대한 것이어야 합니다."""
    return _table(fit, X, y, sorted(lams), split(len(y)))


def trains_on_test_rows(fit, X, y, lams, split):
    """시험 겹의 행을 넣어 학습한 것 같습니다.
    이미 본 행으로 점수를 매기면 벌점이 작은 후보가 유리해집니다. 겹마다 그 겹을 빼고 새로 학습하세요."""
    return _table(fit, X, y, lams, split(len(y)), lambda y, test: np.arange(len(y)))


def trains_on_test_rows__only(fit, X, y, lams, split):
    return _table(fit, X, y, lams, split(len(y)), lambda y, test: test)


def scores_training_rows(fit, X, y, lams, split):
    """학습에 쓴 행에서 오차를 잰 것 같습니다.
    오차는 빼 두었던 겹에서 재야 합니다."""
    others = [_others(y, test) for test in split(len(y))]
    return _table(fit, X, y, lams, others, lambda y, test: test)


def train_and_test_swapped(fit, X, y, lams, split):
    """겹 하나로 학습하고 나머지로 시험한 것 같습니다.
    split이 주는 것은 시험 행입니다. 학습에는 나머지 겹을 씁니다."""
    return _table(fit, X, y, lams, [_others(y, test) for test in split(len(y))])


def tilde_on_row_numbers(fit, X, y, lams, split):
    """행 번호 배열에 ~를 붙여 학습 행을 고른 것 같습니다.
    ~는 참·거짓 배열에서만 '나머지'를 뜻합니다. 정수 i에 붙이면 −i−1이 됩니다."""
    return _table(fit, X, y, lams, split(len(y)), lambda y, test: ~test)


def sum_within_fold(fit, X, y, lams, split):
    """겹 안에서 제곱오차를 더하기만 한 것 같습니다.
    겹의 오차는 합이 아니라 평균입니다. 그 겹의 행 수로 나누세요."""
    return _table(fit, X, y, lams, split(len(y)), loss=lambda r: r @ r)


def absolute_error(fit, X, y, lams, split):
    """차를 제곱하지 않고 절댓값을 쓴 것 같습니다.
    이 강의의 오차는 평균제곱오차입니다."""
    return _table(fit, X, y, lams, split(len(y)), loss=lambda r: np.abs(r).mean())


def squares_the_mean(fit, X, y, lams, split):
    """차를 평균 낸 뒤에 제곱한 것 같습니다.
    그러면 양수와 음수인 차가 서로 지워집니다. 먼저 제곱하고 나서 평균을 내세요."""
    return _table(fit, X, y, lams, split(len(y)), loss=lambda r: r.mean() ** 2)


def same_row_repeated(fit, X, y, lams, split):
    """모든 행에 한 후보의 오차가 들어 있습니다.
    fit에 그 행의 λ를 넘기는지 확인하세요. [[0] * k] * len(lams)로 만든 표는 모든 행이 같은 리스트라서 함께 바뀝니다."""
    return _table(fit, X, y, [lams[-1]] * len(lams), split(len(y)))


def same_row_repeated__first(fit, X, y, lams, split):
    return _table(fit, X, y, [lams[0]] * len(lams), split(len(y)))
