import numpy as np


def _wrong(scores, margins):
    return (scores > 0.5) != (margins > 0)


def _errors(scores, X, w, b, *, wrong=_wrong, norm=np.linalg.norm, size=np.abs, summary=np.mean):
    margins = X @ w + b
    is_wrong = wrong(scores, margins)
    distances = size(margins[is_wrong]) / norm(w)
    return is_wrong.mean(), summary(distances) if is_wrong.any() else 0.0


def not_normalised(scores, X, w, b):
    """|x·w + b|를 그대로 거리로 쓴 것 같습니다.
    이 값은 경계가 같아도 w와 b를 키우면 함께 커집니다. ‖w‖로 나눠야 거리입니다."""
    return _errors(scores, X, w, b, norm=lambda w: 1)


def wrong_norm(scores, X, w, b):
    """‖w‖를 다른 식으로 구한 것 같습니다.
    ‖w‖는 w의 성분만 제곱해 더한 뒤 제곱근을 씌운 값, 곧 np.linalg.norm(w)입니다."""
    return _errors(scores, X, w, b, norm=lambda w: w @ w)


def wrong_norm__absolute_sum(scores, X, w, b):
    return _errors(scores, X, w, b, norm=lambda w: np.abs(w).sum())


def wrong_norm__with_intercept(scores, X, w, b):
    return _errors(scores, X, w, b, norm=lambda w: np.sqrt(w @ w + b * b))


def wrong_norm__always_45_degrees(scores, X, w, b):
    return _errors(scores, X, w, b, norm=lambda w: np.sqrt(2))


def signed_distance(scores, X, w, b):
    """부호가 붙은 거리를 평균 낸 것 같습니다.
    그러면 경계 양쪽의 행이 서로 지워집니다. 행마다 절댓값을 먼저 씌우세요."""
    return _errors(scores, X, w, b, size=np.positive)


def signed_distance__absolute_afterwards(scores, X, w, b):
    return _errors(scores, X, w, b, size=np.positive, summary=lambda d: abs(d.mean()))


def intercept_mishandled(scores, X, w, b):
    """b를 빠뜨렸거나 부호를 거꾸로 쓴 것 같습니다.
    참 갈래를 정할 때도 거리를 잴 때도 x·w + b를 씁니다."""
    return _errors(scores, X, w, 0.0)


def intercept_mishandled__subtracted(scores, X, w, b):
    return _errors(scores, X, w, -b)


def intercept_mishandled__in_distance(scores, X, w, b):
    return _errors(scores, X, w, b, size=lambda margins: np.abs(margins - b))


def intercept_mishandled__in_truth(scores, X, w, b):
    return _errors(scores, X, w, b, wrong=lambda s, margins: _wrong(s, margins - b))


def distance_of_all_rows(scores, X, w, b):
    """맞힌 행까지 넣어 거리를 평균 낸 것 같습니다.
    오류가 어디에 있는지 보려는 것이므로 틀린 행만 고른 뒤에 평균을 내세요."""
    return _errors(scores, X, w, b, summary=lambda _: np.abs(X @ w + b).mean() / np.linalg.norm(w))


def distance_of_all_rows__always(scores, X, w, b):
    return _errors(scores, X, w, b)[0], np.abs(X @ w + b).mean() / np.linalg.norm(w)


def divided_by_all_rows(scores, X, w, b):
    """틀린 행의 거리를 더한 뒤 전체 행의 수 n으로 나눈 것 같습니다.
    틀린 행의 수로 나눠야 합니다. 참·거짓 배열을 곱하면 맞힌 행이 0으로 남아 평균에 끼어듭니다."""
    return _errors(scores, X, w, b, summary=lambda d: d.sum() / len(X))


def distances_not_averaged(scores, X, w, b):
    """틀린 행의 거리에서 평균이 아닌 값(합, 최댓값, 중앙값)을 구한 것 같습니다.
    거리를 더해 틀린 행의 수로 나누세요."""
    return _errors(scores, X, w, b, summary=np.sum)


def distances_not_averaged__farthest(scores, X, w, b):
    return _errors(scores, X, w, b, summary=np.max)


def distances_not_averaged__median(scores, X, w, b):
    return _errors(scores, X, w, b, summary=np.median)


def no_errors_unhandled(scores, X, w, b):
    """틀린 행이 하나도 없는 경우를 빠뜨린 것 같습니다.
    빈 배열의 평균은 구할 수 없습니다. 그때의 거리는 0.0으로 돌려주세요."""
    rate, distance = _errors(scores, X, w, b)
    return rate, distance if rate else np.nan


def no_errors_unhandled__raises(scores, X, w, b):
    rate, distance = map(float, _errors(scores, X, w, b))
    return rate, distance * rate / rate


def half_is_class_one(scores, X, w, b):
    """예측이 딱 0.5인 행을 갈래 1로 본 것 같습니다.
    0.5보다 클 때만 갈래 1입니다. >=가 아니라 >로 견주세요."""
    return _errors(scores, X, w, b, wrong=lambda s, margins: (s >= 0.5) != (margins > 0))


def thresholds_confused(scores, X, w, b):
    """숲의 예측이나 x·w + b를 갈래로 바꾸는 기준이 어긋난 것 같습니다.
    숲의 예측은 0.5와 견주고 x·w + b는 0과 견줍니다. 둘 다 갈래로 바꾼 뒤에 서로 같은지 보세요."""
    return _errors(scores, X, w, b, wrong=lambda s, margins: (s > 0) != (margins > 0))


def thresholds_confused__margin(scores, X, w, b):
    return _errors(scores, X, w, b, wrong=lambda s, margins: (s > 0.5) != (margins > 0.5))


def thresholds_confused__raw_scores(scores, X, w, b):
    return _errors(scores, X, w, b, wrong=lambda s, margins: s != (margins > 0))


def right_and_wrong_swapped(scores, X, w, b):
    """틀린 행이 아니라 맞힌 행을 센 것 같습니다.
    첫째 값은 정확도가 아니라 오류율입니다. 참 갈래는 x·w + b가 양수일 때 1이라는 것도 확인하세요."""
    return _errors(scores, X, w, b, wrong=lambda s, margins: ~_wrong(s, margins))


def right_and_wrong_swapped__rate_only(scores, X, w, b):
    rate, distance = _errors(scores, X, w, b)
    return 1 - rate, distance


def counts_errors(scores, X, w, b):
    """틀린 행의 개수를 돌려준 것 같습니다.
    오류율은 그 개수를 행의 수 n으로 나눈 비율입니다."""
    rate, distance = _errors(scores, X, w, b)
    return rate * len(X), distance
