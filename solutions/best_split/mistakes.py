import numpy as np


def _gini(y):
    p = sum(y) / len(y) if y else 0
    return 2 * p * (1 - p)


def _weighted(left, right, impurity=_gini):
    return (len(left) * impurity(left) + len(right) * impurity(right)) / (len(left) + len(right))


def _scored(X, y, min_leaf, *, score=_weighted, cuts=np.unique, goes_left=np.less_equal, fits=None):
    for j, column in enumerate(X.T):
        for t in cuts(column):
            is_left = goes_left(column, t)
            left, right = y[is_left].tolist(), y[~is_left].tolist()
            if fits(len(left), len(right)) if fits else min(len(left), len(right)) >= min_leaf:
                yield score(left, right), (j, float(t))


def _least(scored, below=np.inf):
    score, split = min(scored, default=(np.inf, None))
    return split if score < below else None


def _search(X, y, min_leaf, **how):
    return _least(_scored(X, y, min_leaf, **how))


def unweighted_sides(X, y, min_leaf):
    """양쪽의 지니 불순도를 행 수와 상관없이 더하거나 평균 낸 것 같습니다.
    그러면 한 행만 떼어 내는 나눔이 좋아 보입니다. 양쪽에 각각 그쪽의 행 수를 곱하세요."""
    return _search(X, y, min_leaf, score=lambda left, right: _gini(left) + _gini(right))


def weights_swapped(X, y, min_leaf):
    """왼쪽의 불순도에 오른쪽의 행 수를 곱한 것 같습니다.
    불순도마다 자기 쪽의 행 수를 곱하세요."""
    return _search(X, y, min_leaf, score=lambda a, b: len(b) * _gini(a) + len(a) * _gini(b))


def picks_the_worst(X, y, min_leaf):
    """불순도가 가장 큰 나눔을 고른 것 같습니다.
    불순도는 작을수록 좋습니다. 부등호의 방향을 확인하세요."""
    return _search(X, y, min_leaf, score=lambda left, right: -_weighted(left, right))


def error_rate_for_gini(X, y, min_leaf):
    """지니 불순도가 아니라 틀리는 행의 수로 나눔을 고른 것 같습니다.
    틀리는 수가 같아도 한쪽을 더 깨끗하게 만드는 나눔이 낫습니다. 2q(1 − q)로 재세요."""
    return _search(
        X, y, min_leaf, score=lambda *sides: sum(min(s.count(0), s.count(1)) for s in sides)
    )


def strict_threshold(X, y, min_leaf):
    """X[:, j] < t를 왼쪽으로 보고 문턱을 고른 것 같습니다.
    돌려준 t와 값이 똑같은 행은 왼쪽으로 갑니다. <=로 가르고, t는 왼쪽에서 가장 큰 값으로 잡으세요."""
    return _search(X, y, min_leaf, goes_left=np.less)


def quantiles_only(X, y, min_leaf):
    """강의의 코드처럼 분위수 몇 개만 문턱으로 해 본 것 같습니다.
    그러면 그 사이나 양 끝의 나눔을 놓칩니다. 열에 있는 값을 모두 해 보세요."""
    return _search(X, y, min_leaf, cuts=lambda v: np.quantile(v, np.linspace(0.1, 0.9, 17)))


def quantiles_only__and_only_with_gain(X, y, min_leaf):
    scored = _scored(X, y, min_leaf, cuts=lambda v: np.quantile(v, np.linspace(0.1, 0.9, 17)))
    return _least(scored, below=_gini(y.tolist()))


def one_cut_per_column(X, y, min_leaf):
    """열마다 평균이나 중앙값 한 곳만 잘라 본 것 같습니다.
    가장 좋은 문턱은 어디에나 있을 수 있습니다. 열에 있는 값을 모두 해 보세요."""
    return _search(X, y, min_leaf, cuts=lambda v: [np.median(v)])


def one_cut_per_column__mean(X, y, min_leaf):
    return _search(X, y, min_leaf, cuts=lambda v: [v.mean()])


def cuts_between_equal_values(X, y, min_leaf):
    """정렬한 뒤, 값이 같은 두 행 사이도 자를 수 있다고 본 것 같습니다.
    값이 같은 행은 어떤 문턱으로도 갈리지 않습니다. 이웃한 두 값이 다른 자리만 후보입니다."""
    return _by_position(X, y, min_leaf, lambda low, high: (low + high) / 2)


def cuts_between_equal_values__at_the_lower(X, y, min_leaf):
    return _by_position(X, y, min_leaf, lambda low, high: low)


def _by_position(X, y, min_leaf, threshold):
    scored = []
    for j, column in enumerate(X.T):
        order = np.argsort(column, kind="stable")
        values, labels = column[order].tolist(), y[order].tolist()
        for i in range(min_leaf, len(y) - min_leaf + 1):
            scored.append(
                (_weighted(labels[:i], labels[i:]), (j, threshold(*values[i - 1 : i + 1])))
            )
    return _least(scored)


def one_column_only(X, y, min_leaf):
    """열 하나에서 찾은 나눔을 그대로 돌려준 것 같습니다.
    return이 열을 도는 반복문 안에 있거나, 열이 바뀔 때마다 가장 좋은 값을 지우고 있지 않은지 확인하세요."""
    return _search(X[:, :1], y, min_leaf)


def one_column_only__last(X, y, min_leaf):
    scored = list(_scored(X, y, min_leaf))
    return _least(entry for entry in scored if entry[1][0] == scored[-1][1][0])


def least_never_updated(X, y, min_leaf):
    """조건에 맞는 나눔 가운데 마지막 것을 돌려준 것 같습니다.
    더 좋은 나눔을 찾으면 (j, t)와 함께 '지금까지 가장 작은 불순도'도 바꿔야 합니다."""
    return max((split for _, split in _scored(X, y, min_leaf)), default=None)


def side_too_small(X, y, min_leaf):
    """한쪽에 행이 min_leaf개보다 적게 남는 나눔을 돌려줬습니다.
    X[:, j] <= t로 가른 왼쪽과 오른쪽의 행 수를 둘 다 확인하세요. 조건에 맞는 나눔이 없으면 None입니다."""
    return _search(X, y, 1)


def side_too_small__left_checked_only(X, y, min_leaf):
    return _search(X, y, min_leaf, fits=lambda left, right: left >= min_leaf)


def side_too_small__either_will_do(X, y, min_leaf):
    return _search(X, y, min_leaf, fits=lambda left, right: max(left, right) >= min_leaf)


def exactly_min_leaf_refused(X, y, min_leaf):
    """한쪽의 행이 딱 min_leaf개인 나눔을 뺀 것 같습니다.
    min_leaf개 '이상'이면 됩니다. 건너뛰는 조건의 부등호와 range의 끝을 확인하세요."""
    return _search(X, y, min_leaf + 1)


def exactly_min_leaf_refused__on_the_right(X, y, min_leaf):
    return _search(X, y, min_leaf, fits=lambda left, right: left >= min_leaf < right)


def exactly_min_leaf_refused__on_the_left(X, y, min_leaf):
    return _search(X, y, min_leaf, fits=lambda left, right: left > min_leaf <= right)


def gainless_split_missed(X, y, min_leaf):
    """불순도가 줄지 않을 때 나누기를 포기한 것 같습니다.
    XOR처럼 첫 나눔에는 이득이 없어도 그다음에 갈리는 자료가 있습니다. 가장 작은 불순도를 np.inf로 두고 시작하고, None은 나눔이 없을 때만 돌려주세요."""
    return _least(_scored(X, y, min_leaf), below=_gini(y.tolist()))


def gainless_split_missed__one_label(X, y, min_leaf):
    return _search(X, y, min_leaf) if y.min() < y.max() else None


def tuple_of_nones(X, y, min_leaf):
    """None 하나가 아니라 (None, None)처럼 None이 든 튜플을 돌려줬습니다.
    나눔이 없을 때는 return None으로 None 하나만 돌려주세요."""
    return _search(X, y, min_leaf) or (None, None)


def three_values(X, y, min_leaf):
    """값을 세 개 돌려줬습니다.
    강의의 코드는 불순도까지 돌려주지만 여기서는 (j, t) 둘만 돌려줍니다."""
    score, split = min(_scored(X, y, min_leaf), default=(0, None))
    return split and (*split, score)


def threshold_first(X, y, min_leaf):
    """열 번호와 문턱의 순서를 바꿔 돌려준 것 같습니다.
    열 번호가 먼저입니다. (j, t)의 순서로 돌려주세요."""
    split = _search(X, y, min_leaf)
    return split and split[::-1]
