import numpy as np


def _between(values, position):
    return values.min() + position * np.ptp(values)


def _after(impurity, left, right):
    return (len(left) * impurity(left) + len(right) * impurity(right)) / (len(left) + len(right))


def _splits(
    impurity,
    X,
    y,
    columns,
    positions,
    *,
    place=_between,
    after=_after,
    goes_left=np.less_equal,
    usable=lambda values, left: np.ptp(values) > 0,
):
    for j, position in zip(columns, positions):
        left = goes_left(X[:, j], t := place(X[:, j], position))
        if usable(X[:, j], left):
            yield j, t, impurity(y) - after(impurity, y[left], y[~left])


def _best(splits, pick=max):
    return pick(splits, key=lambda split: split[2], default=None)


def _split(*node, **how):
    return _best(_splits(*node, **how))


def position_as_threshold(*node):
    """positions의 값을 그대로 문턱으로 쓴 것 같습니다.
    0과 1 사이의 자리를 그 열의 최솟값과 최댓값 사이로 옮겨야 합니다."""
    return _split(*node, place=lambda values, position: position)


def minimum_left_out(*node):
    """문턱을 구할 때 최솟값에서 출발하지 않았거나, 범위 대신 최댓값을 곱한 것 같습니다.
    자리가 0이면 최솟값, 1이면 최댓값이 나오는지 식에 넣어 보세요."""
    return _split(*node, place=lambda values, position: position * np.ptp(values))


def minimum_left_out__of_the_range(*node):
    return _split(*node, place=lambda values, position: values.min() + position * values.max())


def minimum_left_out__altogether(*node):
    return _split(*node, place=lambda values, position: position * values.max())


def position_as_quantile(*node):
    """positions를 분위수로 읽은 것 같습니다.
    문턱은 값이 어디에 몰려 있는지와 상관없이 최솟값과 최댓값만으로 정합니다."""
    return _split(*node, place=np.quantile)


def range_of_all_columns(*node):
    """X 전체의 최솟값과 최댓값을 쓴 것 같습니다.
    열마다 눈금이 다릅니다. 범위는 그 열에서 구하세요."""
    return _split(*node, place=lambda values, position: _between(node[1], position))


def position_among_drawn(*node):
    """X의 열 번호가 아니라 columns에서의 자리를 돌려준 것 같습니다.
    i번째 후보의 열 번호는 columns[i]입니다."""
    split = _split(*node)
    return split and (list(node[3]).index(split[0]), *split[1:])


def first_columns_of_x(impurity, X, y, columns, positions):
    """뽑아 둔 열이 아니라 X의 앞쪽 열을 자른 것 같습니다.
    positions[i]와 짝인 열은 X[:, i]가 아니라 X[:, columns[i]]입니다."""
    return _split(impurity, X, y, range(len(columns)), positions)


def positions_by_column_number(impurity, X, y, columns, positions):
    """positions를 열 번호로 찾은 것 같습니다.
    positions는 columns와 같은 순서입니다. columns[i]번 열의 자리는 positions[i]입니다."""
    return _split(impurity, X, y, columns, positions[columns])


def unweighted_sides(*node):
    """양쪽의 불순도를 행 수와 상관없이 더하거나 평균 낸 것 같습니다.
    각각에 그쪽 행의 비율을 곱해서 더하세요."""
    return _split(*node, after=lambda f, left, right: (f(left) + f(right)) / 2)


def unweighted_sides__summed(*node):
    return _split(*node, after=lambda f, left, right: f(left) + f(right))


def not_divided_by_rows(*node):
    """양쪽의 '행 수 × 불순도'를 전체 행 수로 나누지 않은 것 같습니다.
    여기서 이득은 행 하나당 줄어든 불순도입니다."""
    return _split(*node, after=lambda f, left, right: _after(f, left, right) * len(node[2]))


def not_divided_by_rows__whole_gain(*node):
    split = _split(*node)
    return split and (*split[:2], split[2] * len(node[2]))


def returns_impurity(*node):
    """셋째 값으로 이득이 아니라 나눈 뒤의 불순도를 돌려준 것 같습니다.
    이득은 나누기 전의 불순도에서 그 값을 뺀 것입니다."""
    split = _split(*node)
    return split and (*split[:2], node[0](node[2]) - split[2])


def picks_least_gain(*node):
    """이득이 가장 작은 나눔을 고른 것 같습니다.
    이득은 줄어든 불순도라서 클수록 좋습니다."""
    return _best(_splits(*node), pick=min)


def gains_not_compared(*node):
    """후보의 이득을 서로 견주지 않고 처음이나 마지막 것을 돌려준 것 같습니다.
    무작위인 것은 문턱뿐입니다. 그렇게 만든 후보 가운데서는 가장 좋은 것을 고릅니다."""
    return next(_splits(*node), None)


def gains_not_compared__the_last(*node):
    return [None, *_splits(*node)][-1]


def constant_column_cut(*node):
    """값이 한 가지뿐인 열도 후보로 삼은 것 같습니다.
    그런 열은 어디를 잘라도 오른쪽이 빕니다. 최솟값과 최댓값이 같으면 건너뛰세요."""
    return _split(*node, usable=lambda values, left: True)


def gainless_split_refused(*node):
    """이득이 0인 나눔을 버린 것 같습니다.
    None은 자를 수 있는 열이 없을 때만입니다. 가장 큰 이득을 0이 아니라 -np.inf로 두고 시작하세요."""
    return _best(split for split in _splits(*node) if split[2] > 0)


def threshold_goes_right(*node):
    """문턱과 똑같은 값의 행을 오른쪽으로 보낸 것 같습니다.
    <가 아니라 <=로 가르세요. 그래야 자리가 0일 때도 왼쪽이 비지 않습니다."""
    return _split(*node, goes_left=np.less)


def threshold_goes_right__empty_side_skipped(*node):
    return _split(*node, goes_left=np.less, usable=lambda values, left: left.any())


def tie_not_to_the_first(*node):
    """이득이 같을 때 columns에서 앞에 있는 열을 고르지 않은 것 같습니다.
    받은 순서대로 돌면서 >=가 아니라 >일 때만 바꾸세요."""
    return _best(list(_splits(*node))[::-1])


def tie_not_to_the_first__highest_number(*node):
    return _best(sorted(_splits(*node), reverse=True))


def tie_not_to_the_first__lowest_number(*node):
    return _best(sorted(_splits(*node)))
