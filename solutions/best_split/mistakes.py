import numpy as np

CONCEPT = [
    "unweighted_sides",
    "picks_the_worst",
    "error_rate_for_gini",
    "one_cut_per_column",
    "one_column_only",
    "least_never_updated",
]
EDGES = [
    "cuts_between_equal_values",
    "exactly_min_leaf_refused",
    "gainless_split_missed",
    "tuple_of_nones",
    "no_split_not_handled",
]


def _gini(y):
    p = sum(y) / len(y) if y else 0
    return 2 * p * (1 - p)


def _weighted(left, right, impurity):
    return (len(left) * impurity(left) + len(right) * impurity(right)) / (len(left) + len(right))


def _cut_at(thresholds):
    def cuts(column, goes_left):
        return [(t, goes_left(column, t)) for t in thresholds(column)]

    return cuts


def _cut_by_position(threshold, kind="stable"):
    def cuts(column, goes_left):
        order = np.argsort(column, kind=kind)
        values, ranks = column[order], np.argsort(order)
        return [(threshold(*values[i - 1 : i + 1]), ranks < i) for i in range(1, len(column))]

    return cuts


_EVERY_VALUE = _cut_at(np.unique)
_QUANTILES = _cut_at(lambda column: np.quantile(column, np.linspace(0.1, 0.9, 17)))


def _answer(
    X,
    y,
    min_leaf,
    *,
    cuts=_EVERY_VALUE,
    goes_left=np.less_equal,
    fits=lambda left, right, least: min(left, right) >= least,
    impurity=_gini,
    combine=_weighted,
    competing=lambda scored: scored,
    pick=min,
    ceiling=lambda y: np.inf,
    result=lambda j, t, score: (j, t),
    nothing=lambda: None,
):
    scored, top = [], ceiling(y.tolist())
    for j, column in enumerate(X.T):
        for t, is_left in cuts(column, goes_left):
            if fits(is_left.sum(), (~is_left).sum(), min_leaf):
                left = y[is_left].tolist()  # step: 왼쪽의 라벨
                right = y[~is_left].tolist()  # step: 오른쪽의 라벨
                score = combine(left, right, impurity)  # step: 나눈 뒤의 불순도
                if score < top:
                    scored.append((score, j, float(t)))
    if not (scored := competing(scored)):
        return nothing()
    score, j, t = pick(scored)
    return result(j, t, score)


def unweighted_sides(X, y, min_leaf):
    """양쪽의 지니 불순도를 행 수와 상관없이 더하거나 평균 낸 것 같습니다.
    그러면 한 행만 떼어 내는 나눔이 좋아 보입니다. 양쪽에 각각 그쪽의 행 수를 곱하세요."""
    return _answer(X, y, min_leaf, combine=lambda a, b, f: (f(a) + f(b)) / 2)


def weights_swapped(X, y, min_leaf):
    """한쪽의 불순도에 반대쪽의 행 수를 곱한 것 같습니다.
    불순도마다 자기 쪽의 행 수를 곱하세요."""
    return _answer(X, y, min_leaf, combine=lambda a, b, f: (len(b) * f(a) + len(a) * f(b)) / len(y))


def one_side_only(X, y, min_leaf):
    """한쪽의 불순도만 보고 나눔을 고른 것 같습니다.
    나눈 뒤의 불순도에는 왼쪽과 오른쪽의 불순도가 모두 들어갑니다."""
    return _answer(X, y, min_leaf, combine=lambda a, b, f: f(a))


def one_side_only__right(X, y, min_leaf):
    return _answer(X, y, min_leaf, combine=lambda a, b, f: f(b))


def one_side_divided(X, y, min_leaf):
    """양쪽의 '행 수 × 불순도' 가운데 오른쪽 것만 n으로 나눈 것 같습니다.
    둘을 더한 값 전체를 n으로 나눕니다."""
    return _answer(X, y, min_leaf, combine=lambda a, b, f: len(a) * f(a) + len(b) * f(b) / len(y))


def picks_the_worst(X, y, min_leaf):
    """불순도가 가장 큰 나눔을 고른 것 같습니다.
    나눈 뒤의 불순도는 작을수록 좋습니다."""
    return _answer(X, y, min_leaf, pick=lambda scored: max(scored, key=lambda entry: entry[0]))


def error_rate_for_gini(X, y, min_leaf):
    """지니 불순도가 아니라 틀리는 행의 수로 나눔을 고른 것 같습니다.
    틀리는 수가 같아도 한쪽을 더 깨끗하게 만드는 나눔이 낫습니다. 2q(1 − q)로 재세요."""
    return _answer(
        X, y, min_leaf, combine=lambda a, b, f: sum(min(s.count(0), s.count(1)) for s in (a, b))
    )


def strict_threshold(X, y, min_leaf):
    """문턱과 값이 똑같은 행을 오른쪽으로 보고 문턱을 고른 것 같습니다.
    돌려준 t와 값이 똑같은 행은 왼쪽으로 갑니다. t는 오른쪽의 가장 작은 값보다 작아야 합니다."""
    return _answer(X, y, min_leaf, goes_left=np.less)


def quantiles_only(X, y, min_leaf):
    """강의의 코드처럼 분위수 몇 개만 문턱으로 해 본 것 같습니다.
    그러면 그 사이나 양 끝의 나눔을 놓칩니다. 열에 있는 값을 모두 해 보세요."""
    return _answer(X, y, min_leaf, cuts=_QUANTILES)


def quantiles_only__and_only_with_gain(X, y, min_leaf):
    return _answer(X, y, min_leaf, cuts=_QUANTILES, ceiling=_gini)


def one_cut_per_column(X, y, min_leaf):
    """열마다 평균이나 중앙값 한 곳만 잘라 본 것 같습니다.
    가장 좋은 문턱은 어디에나 있을 수 있습니다. 열에 있는 값을 모두 해 보세요."""
    return _answer(X, y, min_leaf, cuts=_cut_at(lambda column: [np.median(column)]))


def one_cut_per_column__mean(X, y, min_leaf):
    return _answer(X, y, min_leaf, cuts=_cut_at(lambda column: [column.mean()]))


def midpoints_of_unsorted(X, y, min_leaf):
    """받은 순서에서 이웃한 두 행의 한가운데만 문턱으로 해 본 것 같습니다.
    X는 정렬되어 있지 않습니다. 크기순으로 이웃한 두 값의 사이가 모두 후보입니다."""
    return _answer(X, y, min_leaf, cuts=_cut_at(lambda column: (column[:-1] + column[1:]) / 2))


def cuts_between_equal_values(X, y, min_leaf):
    """값이 같은 두 행 사이도 자를 수 있다고 본 것 같습니다.
    값이 같은 행은 어떤 문턱으로도 갈리지 않습니다. 이웃한 두 값이 다른 자리만 후보입니다."""
    return _answer(X, y, min_leaf, cuts=_cut_by_position(lambda low, high: (low + high) / 2))


def cuts_between_equal_values__at_the_lower(X, y, min_leaf):
    return _answer(X, y, min_leaf, cuts=_cut_by_position(lambda low, high: low))


# numpy's default sort may put equal values in another order.
def cuts_between_equal_values__default_sort(X, y, min_leaf):
    return _answer(X, y, min_leaf, cuts=_cut_by_position(lambda low, high: (low + high) / 2, None))


def cuts_between_equal_values__default_sort_at_the_lower(X, y, min_leaf):
    return _answer(X, y, min_leaf, cuts=_cut_by_position(lambda low, high: low, None))


def one_column_only(X, y, min_leaf):
    """열 하나에서 찾은 나눔을 그대로 돌려준 것 같습니다.
    모든 열의 나눔을 서로 견줘야 합니다. 첫 열에서 끝내거나, 열이 바뀔 때 가장 좋은 값을 지우지 않는지 보세요."""
    return _answer(X[:, :1], y, min_leaf)


def one_column_only__last(X, y, min_leaf):
    return _answer(X, y, min_leaf, competing=lambda s: [one for one in s if one[1] == s[-1][1]])


def last_column_skipped(X, y, min_leaf):
    """마지막 열을 보지 않은 것 같습니다.
    0번 열부터 p − 1번 열까지 모두 후보입니다."""
    return _answer(X[:, :-1], y, min_leaf)


def least_never_updated(X, y, min_leaf):
    """조건에 맞는 나눔 가운데 마지막 것을 돌려준 것 같습니다.
    지금까지 가장 작은 불순도를 (j, t)와 함께 기억해 두고, 그보다 나을 때만 둘 다 바꿔야 합니다."""
    return _answer(X, y, min_leaf, pick=lambda scored: scored[-1])


def first_split_returned(X, y, min_leaf):
    """조건에 맞는 나눔 가운데 처음 것을 돌려준 것 같습니다.
    모든 후보를 견준 뒤에 불순도가 가장 작은 것을 돌려주세요."""
    return _answer(X, y, min_leaf, pick=lambda scored: scored[0])


def side_too_small(X, y, min_leaf):
    """한쪽에 행이 min_leaf개보다 적게 남는 나눔을 돌려줬습니다.
    돌려줄 t로 가른 왼쪽과 오른쪽이 둘 다 min_leaf행 이상이어야 합니다. 그런 나눔이 없으면 None입니다."""
    return _answer(X, y, min_leaf, fits=lambda left, right, least: min(left, right) >= 1)


def side_too_small__left_checked_only(X, y, min_leaf):
    return _answer(X, y, min_leaf, fits=lambda left, right, least: left >= least)


def side_too_small__either_will_do(X, y, min_leaf):
    return _answer(X, y, min_leaf, fits=lambda left, right, least: max(left, right) >= least)


def side_too_small__either_of_two_sides(X, y, min_leaf):
    return _answer(X, y, min_leaf, fits=lambda a, b, least: min(a, b) > 0 and max(a, b) >= least)


def exactly_min_leaf_refused(X, y, min_leaf):
    """한쪽의 행이 딱 min_leaf개인 나눔을 뺀 것 같습니다.
    min_leaf개 '이상'이면 되므로 딱 min_leaf개인 나눔도 후보입니다."""
    return _answer(X, y, min_leaf, fits=lambda left, right, least: min(left, right) > least)


def exactly_min_leaf_refused__on_the_right(X, y, min_leaf):
    return _answer(X, y, min_leaf, fits=lambda left, right, least: left >= least < right)


def exactly_min_leaf_refused__on_the_left(X, y, min_leaf):
    return _answer(X, y, min_leaf, fits=lambda left, right, least: left > least <= right)


def gainless_split_missed(X, y, min_leaf):
    """불순도가 줄지 않을 때 나누기를 포기한 것 같습니다.
    XOR처럼 첫 나눔에는 이득이 없어도 그다음에 갈리는 자료가 있습니다. None은 나눔이 하나도 없을 때만 돌려주세요."""
    return _answer(X, y, min_leaf, ceiling=_gini)


def gainless_split_missed__one_label(X, y, min_leaf):
    return _answer(X, y, min_leaf, ceiling=lambda y: np.inf if min(y) < max(y) else 0)


def gainless_split_missed__from_a_half(X, y, min_leaf):
    return _answer(X, y, min_leaf, ceiling=lambda y: 0.5)


def tuple_of_nones(X, y, min_leaf):
    """None 하나가 아니라 (None, None)처럼 None이 든 튜플을 돌려줬습니다.
    나눔이 없을 때는 None 하나만 돌려주세요."""
    return _answer(X, y, min_leaf, nothing=lambda: (None, None))


def no_split_not_handled(X, y, min_leaf):
    """조건에 맞는 나눔이 하나도 없을 때 오류로 멈춥니다.
    그때는 고를 후보가 없으므로 None을 돌려줍니다."""
    return _answer(X, y, min_leaf, nothing=lambda: min([]))


def no_split_not_handled__first_of_none(X, y, min_leaf):
    return _answer(X, y, min_leaf, nothing=lambda: [].pop())


def no_split_not_handled__unpacking(X, y, min_leaf):
    return _answer(X, y, min_leaf, nothing=lambda: tuple(None))


def three_values(X, y, min_leaf):
    """값을 세 개 돌려줬습니다.
    강의의 코드는 불순도까지 돌려주지만 여기서는 (j, t) 둘만 돌려줍니다."""
    return _answer(X, y, min_leaf, result=lambda j, t, score: (j, t, score))


def threshold_first(X, y, min_leaf):
    """열 번호와 문턱의 순서를 바꿔 돌려준 것 같습니다.
    열 번호가 먼저입니다. (j, t)의 순서로 돌려주세요."""
    return _answer(X, y, min_leaf, result=lambda j, t, score: (t, j))
