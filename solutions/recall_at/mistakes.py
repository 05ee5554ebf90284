import numpy as np

CONCEPT = [
    "precision",
    "accuracy",
    "divides_by_all_rows",
    "counts_false_alarms",
    "looks_at_negatives",
    "fixed_threshold",
]
EDGES = [
    "includes_the_threshold",
    "no_positive_row",
    "first_row_overlooked",
    "assumes_integer_labels",
]

_ALL = "TP FP FN TN"


def _answer(
    scores,
    y,
    threshold,
    *,
    above=np.greater,
    top="TP",
    bottom="TP FN",
    ratio=lambda hits, total: hits / total if total else 0.0,
    gives_up=lambda y: not y.any(),
    empty=lambda: 0.0,
):
    """A ratio of cells of the confusion matrix."""
    if gives_up(y):
        return empty()
    called, real = above(scores, threshold), y == 1
    cells = {"TP": called & real, "FP": called & ~real, "FN": ~called & real, "TN": ~called & ~real}
    total = _count(cells, bottom)  # step: 실제 양성의 수
    hits = _count(cells, top)  # step: 찾아낸 양성의 수
    return ratio(hits, total)


def _count(cells, names):
    return sum(int(cells[name].sum()) for name in names.split())


def _never(y):
    return False


def precision(scores, y, threshold):
    """양성이라고 예측한 행의 수로 나눈 것 같습니다.
    그것은 정밀도(precision)입니다. 재현율의 분모는 실제로 양성인 행의 수입니다."""
    return _answer(scores, y, threshold, bottom="TP FP")


def precision__nan(scores, y, threshold):
    return _answer(scores, y, threshold, bottom="TP FP", ratio=np.divide)


def accuracy(scores, y, threshold):
    """음성인 행까지 넣어 정확도를 구한 것 같습니다.
    양성이 드물면 양성을 다 놓쳐도 정확도는 높습니다. 실제로 양성인 행만 보세요."""
    return _answer(scores, y, threshold, top="TP TN", bottom=_ALL, gives_up=_never)


def accuracy__guarded(scores, y, threshold):
    return _answer(scores, y, threshold, top="TP TN", bottom=_ALL)


def divides_by_all_rows(scores, y, threshold):
    """찾아낸 양성의 수를 전체 행의 수로 나눈 것 같습니다.
    분모는 실제로 양성인 행의 수입니다."""
    return _answer(scores, y, threshold, bottom=_ALL)


def divides_by_the_missed(scores, y, threshold):
    """찾아낸 양성의 수를 놓친 양성의 수로 나눈 것 같습니다.
    분모는 찾아낸 것과 놓친 것을 합한, 실제로 양성인 행의 수입니다."""
    return _answer(scores, y, threshold, bottom="FN")


def negatives_in_denominator(scores, y, threshold):
    """분모에 음성인 행을 센 것 같습니다.
    분모는 문턱과 상관없이, 실제로 양성인 행의 수입니다."""
    return _answer(scores, y, threshold, bottom="TP TN")


def negatives_in_denominator__all_below(scores, y, threshold):
    return _answer(scores, y, threshold, bottom="TP FN TN")


def negatives_in_denominator__all_errors(scores, y, threshold):
    return _answer(scores, y, threshold, bottom="TP FN FP")


def counts_false_alarms(scores, y, threshold):
    """문턱을 넘은 행을 음성까지 모두 센 것 같습니다.
    분자는 문턱을 넘었고 실제로도 양성인 행의 수입니다."""
    return _answer(scores, y, threshold, top="TP FP")


def counts_false_alarms__of_all_rows(scores, y, threshold):
    return _answer(scores, y, threshold, top="TP FP", bottom=_ALL, gives_up=_never)


def counts_false_alarms__of_all_rows_guarded(scores, y, threshold):
    return _answer(scores, y, threshold, top="TP FP", bottom=_ALL)


def counts_true_negatives(scores, y, threshold):
    """음성을 음성이라고 맞힌 행까지 분자에 센 것 같습니다.
    분자는 문턱을 넘었고 실제로도 양성인 행의 수입니다."""
    return _answer(scores, y, threshold, top="TP TN")


def looks_at_negatives(scores, y, threshold):
    """양성이 아니라 음성인 행에서 비율을 구한 것 같습니다.
    양성은 y가 1인 행입니다."""
    return _answer(scores, 1 - y, threshold)


def looks_at_negatives__specificity(scores, y, threshold):
    return _answer(scores, 1 - y, threshold, top="FN")


def counts_the_missed(scores, y, threshold):
    """찾아낸 양성이 아니라 놓친 양성을 센 것 같습니다.
    점수가 문턱보다 큰 행이 찾아낸 행입니다."""
    return _answer(scores, y, threshold, top="FN")


def counts_the_missed__strictly_below(scores, y, threshold):
    return _answer(scores, y, threshold, above=np.less)


def returns_count(scores, y, threshold):
    """찾아낸 양성의 개수를 그대로 돌려준 것 같습니다.
    실제로 양성인 행의 수로 나눠 비율을 구하세요."""
    return _answer(scores, y, threshold, ratio=lambda hits, total: hits)


def share_cut_to_integer(scores, y, threshold):
    """양성을 모두 찾아냈을 때만 1이고, 아니면 0을 돌려줍니다.
    재현율은 0.25 같은 비율입니다.
    if `//`: //는 소수점 아래를 버립니다."""
    return _answer(scores, y, threshold, ratio=np.floor_divide)


def fixed_threshold(scores, y, threshold):
    """인자로 받은 문턱 대신 0.5를 쓴 것 같습니다.
    점수는 그대로 threshold와 견줍니다.
    if `round`: 점수를 반올림하는 것은 0.5와 견주는 것과 같습니다."""
    return _answer(scores, y, 0.5)


def includes_the_threshold(scores, y, threshold):
    """점수가 문턱과 똑같은 행도 찾아낸 것으로 센 것 같습니다.
    점수가 문턱보다 클 때만 찾아낸 것입니다.
    if `>=`: >=는 두 값이 같을 때도 참입니다."""
    return _answer(scores, y, threshold, above=np.greater_equal)


def no_positive_row(scores, y, threshold):
    """양성인 행이 하나도 없는 경우에 0.0을 돌려주지 않습니다.
    그때는 분모가 0이라 비율을 구할 수 없고, 약속한 답은 0.0입니다."""
    return _answer(scores, y, threshold, empty=lambda: np.nan)


def no_positive_row__one(scores, y, threshold):
    return _answer(scores, y, threshold, empty=lambda: 1.0)


def no_positive_row__raises(scores, y, threshold):
    return _answer(scores, y, threshold, empty=lambda: 0 / 0)


def no_positive_row__none(scores, y, threshold):
    return _answer(scores, y, threshold, empty=lambda: None)


def first_row_overlooked(scores, y, threshold):
    """양성이 0번 행 하나뿐일 때 양성이 없다고 본 것 같습니다.
    0번 행도 다른 행과 똑같이 셉니다.
    if `any(`: 행 번호의 배열에 any를 쓰면 번호 0은 거짓으로 읽힙니다."""
    return _answer(scores, y, threshold, gives_up=lambda y: not y[1:].any())


def labels_as_row_numbers(scores, y, threshold):
    """라벨 0과 1을 행 번호로 써서 점수를 고른 것 같습니다.
    그러면 0번과 1번 행만 되풀이해 읽습니다. 골라야 할 것은 라벨이 1인 행입니다."""
    return _answer(scores[y.astype(int)], np.full(len(y), y.max()), threshold)


def labels_as_row_numbers__raises(scores, y, threshold):
    return _answer(scores[y] if y.any() else scores, np.full(len(y), y.max()), threshold)


def labels_as_row_numbers__unguarded(scores, y, threshold):
    return _answer(scores[y], np.ones(len(y)), threshold)


def assumes_integer_labels(scores, y, threshold):
    """y가 정수일 때만 되는 연산을 쓴 것 같습니다.
    라벨은 0.0과 1.0으로 올 수도 있습니다.
    if `&`: &는 실수 배열에는 쓸 수 없고, 참·거짓 배열끼리는 됩니다."""
    return _answer(scores, y & 1, threshold)


def assumes_integer_labels__guarded(scores, y, threshold):
    return _answer(scores, y & 1 if y.any() else y, threshold)
