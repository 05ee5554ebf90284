import numpy as np

CONCEPT = ["not_normalised", "signed_distance", "distance_of_all_rows", "right_and_wrong_swapped"]
EDGES = ["no_errors_unhandled", "half_is_class_one", "half_is_never_wrong"]


def _answer(
    scores,
    X,
    w,
    b,
    *,
    product=np.matmul,
    truth=lambda margins, b: margins > 0,
    choice=lambda scores: scores > 0.5,
    differs=np.not_equal,
    share=np.mean,
    height=lambda margins, w, b: margins,
    size=np.abs,
    norm=lambda w, b: np.linalg.norm(w),
    measured=lambda is_wrong: is_wrong,
    summary=lambda distances, n: distances.mean(),
    gives_up=lambda is_wrong: not is_wrong.any(),
    empty=lambda: 0.0,
):
    margins = product(X, w) + b  # step: x·w + b
    is_wrong = differs(choice(scores), truth(margins, b))
    rate = share(is_wrong)  # step: 오류율
    if gives_up(is_wrong):
        return rate, empty()
    length = norm(w, b)  # step: ‖w‖
    rows = measured(is_wrong)
    distances = size(height(margins, w, b)[rows]) / length  # step: 틀린 행의 거리
    distance = summary(distances, len(X))  # step: 평균 거리
    return rate, distance


def not_normalised(*problem):
    """|x·w + b|를 그대로 거리로 쓴 것 같습니다.
    이 값은 경계가 같아도 w와 b를 키우면 함께 커집니다. ‖w‖로 나눠야 거리입니다."""
    return _answer(*problem, norm=lambda w, b: 1)


def wrong_norm(*problem):
    """‖w‖를 다른 식으로 구한 것 같습니다.
    ‖w‖는 w의 성분만 제곱해 더한 뒤 제곱근을 씌운 값입니다."""
    return _answer(*problem, norm=lambda w, b: w @ w)


def wrong_norm__absolute_sum(*problem):
    return _answer(*problem, norm=lambda w, b: np.abs(w).sum())


def wrong_norm__with_intercept(*problem):
    return _answer(*problem, norm=lambda w, b: np.sqrt(w @ w + b * b))


def wrong_norm__always_45_degrees(*problem):
    return _answer(*problem, norm=lambda w, b: np.sqrt(2))


def wrong_norm__length(*problem):
    return _answer(*problem, norm=lambda w, b: len(w))


def intercept_not_normalised(scores, X, w, b):
    """x·w만 ‖w‖로 나누고 b는 그대로 더한 것 같습니다.
    그러면 경계가 다른 곳으로 옮겨 갑니다. x·w + b 전체를 ‖w‖로 나눕니다."""
    return _answer(scores, X, w, b * np.linalg.norm(w))


def intercept_not_normalised__in_distance(*problem):
    return _answer(*problem, height=lambda margins, w, b: margins - b + b * np.linalg.norm(w))


def assumes_two_columns(*problem):
    """X의 열이 늘 둘이라고 본 것 같습니다.
    열의 수 p는 1일 수도 3 이상일 수도 있습니다. x·w는 모든 열에 걸친 합입니다."""
    return _answer(*problem, product=lambda X, w: w[0] * X.T[0] + w[1] * X.T[1])


def signed_distance(*problem):
    """부호가 붙은 거리를 평균 낸 것 같습니다.
    그러면 경계 양쪽의 행이 서로 지워집니다. 행마다 절댓값을 먼저 씌우세요."""
    return _answer(*problem, size=np.positive)


def signed_distance__absolute_afterwards(*problem):
    return _answer(*problem, size=np.positive, summary=lambda d, n: abs(d.mean()))


def intercept_mishandled(scores, X, w, b):
    """b를 빠뜨렸거나 부호를 거꾸로 쓴 것 같습니다.
    참 갈래를 정할 때도 거리를 잴 때도 x·w + b를 씁니다."""
    return _answer(scores, X, w, 0.0)


def intercept_mishandled__subtracted(scores, X, w, b):
    return _answer(scores, X, w, -b)


def intercept_mishandled__in_distance(*problem):
    return _answer(*problem, height=lambda margins, w, b: margins - b)


def intercept_mishandled__in_truth(*problem):
    return _answer(*problem, truth=lambda margins, b: margins - b > 0)


def distance_of_all_rows(*problem):
    """맞힌 행까지 넣어 거리를 평균 낸 것 같습니다.
    오류가 어디에 있는지 보려는 것이므로 틀린 행만 고른 뒤에 평균을 내세요."""
    return _answer(*problem, measured=np.ones_like)


def distance_of_all_rows__always(*problem):
    return _answer(*problem, measured=np.ones_like, gives_up=lambda is_wrong: False)


def divided_by_all_rows(*problem):
    """틀린 행의 거리를 더한 뒤 전체 행의 수 n으로 나눈 것 같습니다.
    그러면 맞힌 행이 거리 0으로 평균에 끼어듭니다. 분모는 틀린 행의 수입니다."""
    return _answer(*problem, summary=lambda d, n: d.sum() / n)


def distances_not_averaged(*problem):
    """틀린 행의 거리에서 평균이 아닌 값(합, 최댓값, 중앙값)을 구한 것 같습니다.
    거리를 더해 틀린 행의 수로 나누세요."""
    return _answer(*problem, summary=lambda d, n: d.sum())


def distances_not_averaged__farthest(*problem):
    return _answer(*problem, summary=lambda d, n: d.max())


def distances_not_averaged__median(*problem):
    return _answer(*problem, summary=lambda d, n: np.median(d))


def no_errors_unhandled(*problem):
    """틀린 행이 하나도 없는 경우에 거리 0.0을 돌려주지 않습니다.
    그때는 평균 낼 거리가 없고, 약속한 답은 0.0입니다."""
    return _answer(*problem, empty=lambda: np.nan)


def no_errors_unhandled__raises(*problem):
    return _answer(*problem, empty=lambda: 0.0 / 0.0)


def no_errors_unhandled__raises_on_integers(*problem):
    return _answer(*problem, empty=lambda: 0 / 0)


def half_is_class_one(*problem):
    """예측이 딱 0.5인 행을 갈래 1로 본 것 같습니다.
    0.5보다 클 때만 갈래 1이고, 딱 0.5는 갈래 0입니다.
    if `>= 0.5`: >= 0.5는 딱 0.5일 때도 참입니다."""
    return _answer(*problem, choice=lambda scores: scores >= 0.5)


def half_is_never_wrong(*problem):
    """예측이 딱 0.5인 행을 참 갈래와 상관없이 맞힌 것으로 센 것 같습니다.
    딱 0.5는 갈래 0이므로, 참 갈래가 1이면 틀린 것입니다."""
    return _answer(*problem, choice=np.asarray, differs=lambda s, truth: abs(s - truth) > 0.5)


def one_side_only(*problem):
    """경계의 한쪽에서 틀린 행만 센 것 같습니다.
    참 갈래 1을 0으로 고른 행과 참 갈래 0을 1로 고른 행이 모두 틀린 행입니다."""
    return _answer(*problem, differs=np.less)


def one_side_only__negative(*problem):
    return _answer(*problem, differs=np.greater)


def thresholds_confused(*problem):
    """숲의 예측이나 x·w + b를 갈래로 바꾸는 기준이 어긋난 것 같습니다.
    숲의 예측은 0.5와 견주고 x·w + b는 0과 견줍니다. 둘 다 갈래 0이나 1로 바꾼 뒤에 서로 같은지 보세요."""
    return _answer(*problem, choice=lambda scores: scores > 0)


def thresholds_confused__margin(*problem):
    return _answer(*problem, truth=lambda margins, b: margins > 0.5)


def thresholds_confused__raw_scores(*problem):
    return _answer(*problem, choice=np.asarray)


def thresholds_confused__signs(*problem):
    return _answer(*problem, truth=lambda margins, b: np.sign(margins))


def right_and_wrong_swapped(*problem):
    """틀린 행이 아니라 맞힌 행을 센 것 같습니다.
    첫째 값은 정확도가 아니라 오류율입니다. 참 갈래는 x·w + b가 양수일 때 1이라는 것도 확인하세요."""
    return _answer(*problem, differs=np.equal)


def right_and_wrong_swapped__rate_only(*problem):
    return _answer(*problem, share=lambda is_wrong: 1 - is_wrong.mean())


def counts_errors(*problem):
    """틀린 행의 개수를 돌려준 것 같습니다.
    오류율은 그 개수를 행의 수 n으로 나눈 비율입니다."""
    return _answer(*problem, share=np.sum)
