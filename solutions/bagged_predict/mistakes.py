import numpy as np


def _trees(fit, X, y, samples, X_new):
    return np.array([fit(X[rows], y[rows])(X_new) for rows in samples])


def _forest(fit, X, y, samples, X_new):
    return _trees(fit, X, y, samples, X_new).mean(axis=0)


def repeats_dropped(fit, X, y, samples, X_new):
    """여러 번 뽑힌 행을 한 번만 넣은 것 같습니다.
    np.unique, set, 참·거짓 배열로 고르면 뽑힌 횟수가 사라집니다. 행 번호 배열을 그대로 써서 고르세요."""
    return _forest(fit, X, y, map(np.unique, samples), X_new)


def ignores_samples(fit, X, y, samples, X_new):
    """표본을 쓰지 않고 자료 전체로 학습한 것 같습니다.
    같은 자료로는 같은 나무만 나와 평균이 소용없습니다. 나무마다 자기가 뽑은 행으로 학습하세요."""
    return fit(X, y)(X_new)


def trains_out_of_bag(fit, X, y, samples, X_new):
    """표본에 든 행을 빼고 나머지로 학습한 것 같습니다.
    교차검증의 겹과 달리 samples[b]는 시험 행이 아니라 학습에 쓸 행입니다."""
    return _forest(fit, X, y, [np.setdiff1d(range(len(y)), rows) for rows in samples], X_new)


def pairs_broken(fit, X, y, samples, X_new):
    """X와 y 가운데 한쪽만 표본의 행 번호로 고른 것 같습니다.
    그러면 행과 라벨의 짝이 어긋납니다. 둘 다 같은 번호로 고르세요."""
    return np.mean([fit(X[rows], y)(X_new) for rows in samples], axis=0)


def pairs_broken__only_y(fit, X, y, samples, X_new):
    return np.mean([fit(X, y[rows])(X_new) for rows in samples], axis=0)


def samples_pooled(fit, X, y, samples, X_new):
    """표본을 모두 합쳐 나무를 한 그루만 학습한 것 같습니다.
    배깅은 자료를 합치지 않고 예측을 합칩니다. samples의 행마다 fit을 따로 부르세요."""
    return _forest(fit, X, y, [samples.ravel()], X_new)


def samples_by_column(fit, X, y, samples, X_new):
    """samples의 열 하나를 나무 한 그루의 표본으로 쓴 것 같습니다.
    b번 나무의 표본은 samples[:, b]가 아니라 samples[b]입니다."""
    return _forest(fit, X, y, samples.T, X_new)


def one_tree_only(fit, X, y, samples, X_new):
    """나무 한 그루의 예측만 돌려준 것 같습니다.
    return이 반복문 안에 있거나, 반복할 때마다 나무나 예측을 덮어쓰고 있지 않은지 확인하세요."""
    return _forest(fit, X, y, samples[:1], X_new)


def one_tree_only__last(fit, X, y, samples, X_new):
    return _forest(fit, X, y, samples[-1:], X_new)


def one_tree_only__last_over_count(fit, X, y, samples, X_new):
    return _forest(fit, X, y, samples[-1:], X_new) / len(samples)


def not_averaged(fit, X, y, samples, X_new):
    """나무들의 예측을 더하거나 모으기만 한 것 같습니다.
    X_new의 행마다 나무 B그루의 평균을 내세요."""
    return _trees(fit, X, y, samples, X_new).sum(axis=0)


def not_averaged__stacked(fit, X, y, samples, X_new):
    return _trees(fit, X, y, samples, X_new)


def divided_by_rows(fit, X, y, samples, X_new):
    """예측의 합을 그루 수가 아니라 행의 수로 나눈 것 같습니다.
    그루 수 B는 len(samples)입니다."""
    return not_averaged(fit, X, y, samples, X_new) / len(y)


def divided_by_rows__drawn(fit, X, y, samples, X_new):
    return not_averaged(fit, X, y, samples, X_new) / samples.shape[1]


def divided_by_rows__new(fit, X, y, samples, X_new):
    return not_averaged(fit, X, y, samples, X_new) / len(X_new)


def wrong_axis(fit, X, y, samples, X_new):
    """X_new의 서로 다른 행끼리 평균 낸 것 같습니다.
    예측을 모은 배열은 모양이 (B, m)입니다. 나무 방향(axis=0)으로만 평균을 내세요."""
    return _trees(fit, X, y, samples, X_new).mean(axis=1)


def wrong_axis__none(fit, X, y, samples, X_new):
    return _trees(fit, X, y, samples, X_new).mean()


def predicts_training_rows(fit, X, y, samples, X_new):
    """X_new가 아니라 학습 자료를 예측한 것 같습니다.
    학습한 나무에는 X_new를 넣으세요."""
    return _forest(fit, X, y, samples, X)


def predicts_training_rows__drawn(fit, X, y, samples, X_new):
    return np.mean([fit(X[rows], y[rows])(X[rows]) for rows in samples], axis=0)


def median_of_trees(fit, X, y, samples, X_new):
    """나무들의 예측에서 중앙값을 고른 것 같습니다.
    배깅은 평균을 냅니다."""
    return np.median(_trees(fit, X, y, samples, X_new), axis=0)


def turned_into_classes(fit, X, y, samples, X_new):
    """예측을 0.5와 견주어 갈래로 바꾼 것 같습니다.
    여기서는 나무의 예측도 그 평균도 실수 그대로 둡니다."""
    return (_forest(fit, X, y, samples, X_new) > 0.5).astype(float)


def turned_into_classes__each_tree(fit, X, y, samples, X_new):
    return (_trees(fit, X, y, samples, X_new) > 0.5).mean(axis=0)


def stored_as_labels_are(fit, X, y, samples, X_new):
    """y가 정수 배열일 때 예측의 소수 부분이 잘린 것 같습니다.
    dtype=y.dtype으로 만든 배열은 y가 정수이면 정수만 담습니다. 예측은 실수 배열에 담으세요."""
    return _forest(fit, X, y, samples, X_new).astype(y.dtype)


def stored_as_labels_are__each_tree(fit, X, y, samples, X_new):
    return _trees(fit, X, y, samples, X_new).astype(y.dtype).mean(axis=0)
