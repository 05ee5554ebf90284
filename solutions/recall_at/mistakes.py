import numpy as np


def _recall(scores, y, threshold, *, above=np.greater, top="TP", bottom="TP FN", empty=0.0):
    """A ratio of cells of the confusion matrix."""
    called, real = above(scores, threshold), y == 1
    cells = {"TP": called & real, "FP": called & ~real, "FN": ~called & real, "TN": ~called & ~real}
    hits, total = (sum(int(cells[cell].sum()) for cell in part.split()) for part in (top, bottom))
    return hits / total if total else empty


def _guarded(y, value):
    return value if y.any() else 0.0


def precision(scores, y, threshold):
    """양성이라고 예측한 행의 수로 나눈 것 같습니다.
    그것은 정밀도(precision)입니다. 재현율의 분모는 실제로 양성인 행의 수입니다."""
    return _recall(scores, y, threshold, bottom="TP FP")


def precision__nan(scores, y, threshold):
    return _guarded(y, _recall(scores, y, threshold, bottom="TP FP", empty=np.nan))


def accuracy(scores, y, threshold):
    """음성인 행까지 넣어 정확도를 구한 것 같습니다.
    양성이 드물면 양성을 다 놓쳐도 정확도는 높습니다. 실제로 양성인 행만 보세요."""
    return _recall(scores, y, threshold, top="TP TN", bottom="TP FP FN TN")


def accuracy__guarded(scores, y, threshold):
    return _guarded(y, accuracy(scores, y, threshold))


def divides_by_all_rows(scores, y, threshold):
    """찾아낸 양성의 수를 전체 행의 수로 나눈 것 같습니다.
    분모는 실제로 양성인 행의 수입니다."""
    return _recall(scores, y, threshold, bottom="TP FP FN TN")


def counts_false_alarms(scores, y, threshold):
    """문턱을 넘은 행을 음성까지 모두 센 것 같습니다.
    분자는 문턱을 넘었고 실제로도 양성인 행의 수입니다."""
    return _recall(scores, y, threshold, top="TP FP")


def counts_false_alarms__of_all_rows(scores, y, threshold):
    return np.mean(scores > threshold)


def counts_false_alarms__of_all_rows_guarded(scores, y, threshold):
    return _guarded(y, np.mean(scores > threshold))


def looks_at_negatives(scores, y, threshold):
    """양성이 아니라 음성인 행에서 비율을 구한 것 같습니다.
    양성은 y가 1인 행입니다."""
    return _recall(scores, y, threshold, top="FP", bottom="FP TN")


def looks_at_negatives__specificity(scores, y, threshold):
    return _recall(scores, y, threshold, top="TN", bottom="FP TN")


def counts_the_missed(scores, y, threshold):
    """찾아낸 양성이 아니라 놓친 양성을 센 것 같습니다.
    점수가 문턱보다 큰 행이 찾아낸 행입니다. 부등호의 방향을 확인하세요."""
    return _recall(scores, y, threshold, top="FN")


def counts_the_missed__strictly_below(scores, y, threshold):
    return _recall(scores, y, threshold, above=np.less)


def returns_count(scores, y, threshold):
    """찾아낸 양성의 개수를 그대로 돌려준 것 같습니다.
    실제로 양성인 행의 수로 나눠 비율을 구하세요."""
    return np.sum(scores[y == 1] > threshold)


def fixed_threshold(scores, y, threshold):
    """인자로 받은 문턱 대신 0.5를 쓴 것 같습니다.
    점수를 반올림하거나 0.5와 견주지 말고 threshold와 바로 견주세요."""
    return _recall(scores, y, 0.5)


def includes_the_threshold(scores, y, threshold):
    """점수가 문턱과 똑같은 행도 찾아낸 것으로 센 것 같습니다.
    문턱보다 클 때만 양성으로 예측합니다. >=가 아니라 >로 견주세요."""
    return _recall(scores, y, threshold, above=np.greater_equal)


def no_positive_row(scores, y, threshold):
    """양성인 행이 하나도 없는 경우에 0.0을 돌려주지 않습니다.
    그때는 분모가 0이 됩니다. 나누거나 평균을 내기 전에 확인해서 0.0을 돌려주세요."""
    return _recall(scores, y, threshold, empty=np.nan)


def no_positive_row__one(scores, y, threshold):
    return _recall(scores, y, threshold, empty=1.0)


def no_positive_row__raises(scores, y, threshold):
    return int(returns_count(scores, y, threshold)) / int(y.sum())


def labels_as_row_numbers(scores, y, threshold):
    """scores[y]처럼 라벨을 그대로 색인에 쓴 것 같습니다.
    그러면 0과 1이 행 번호로 읽힙니다. y == 1로 참·거짓 배열을 만들어 고르세요."""
    return _guarded(y, np.mean(scores[y.astype(int)] > threshold))


def labels_as_row_numbers__raises(scores, y, threshold):
    return np.mean(scores[y] > threshold) if y.any() else 0.0


def labels_as_row_numbers__unguarded(scores, y, threshold):
    return np.mean(scores[y] > threshold)


def assumes_integer_labels(scores, y, threshold):
    """y가 정수일 때만 되는 & 연산을 쓴 것 같습니다.
    라벨은 0.0과 1.0으로 올 수도 있습니다. y == 1로 참·거짓 배열을 만들어 쓰세요."""
    return np.sum((scores > threshold) & y) / max(y.sum(), 1)


def assumes_integer_labels__guarded(scores, y, threshold):
    return assumes_integer_labels(scores, y, threshold) if y.any() else 0.0
