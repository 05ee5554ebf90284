import numpy as np

CONCEPT = [
    "position_as_threshold",
    "position_as_quantile",
    "gains_not_compared",
    "picks_least_gain",
    "first_columns_of_x",
]
EDGES = [
    "constant_column_cut",
    "constant_column_ends_search",
    "gainless_split_refused",
    "threshold_goes_right",
    "tie_not_to_the_first",
    "tuple_of_nones",
    "no_split_not_handled",
]


def _between(low, high, position):
    return low + position * (high - low)


def _weighted(left, right, sizes):
    return (sizes[0] * left + sizes[1] * right) / sum(sizes)


def _answer(
    impurity,
    X,
    y,
    columns,
    positions,
    *,
    ends=lambda values: (values.min(), values.max()),
    place=lambda values, low, high, position: _between(low, high, position),
    goes_left=np.less_equal,
    on_constant="skip",
    skips_empty=False,
    after=_weighted,
    gain_of=lambda before, remaining: before - remaining,
    floor=-np.inf,
    order=list,
    pick=max,
    number=lambda i, j: j,
    third=lambda gain: gain,
    nothing=lambda: None,
):
    splits = []
    before = impurity(y)  # step: 나누기 전의 불순도
    for i, (j, position) in enumerate(zip(columns, positions)):
        values = X[:, j]
        if np.ptp(values) == 0 and on_constant != "cut":
            if on_constant == "skip":
                continue
            if on_constant == "give up":
                splits = []
            break
        t = place(values, *ends(values), position)  # step: 문턱
        is_left = goes_left(values, t)
        if skips_empty and not is_left.any():
            continue
        left = y[is_left]  # step: 왼쪽의 라벨
        right = y[~is_left]  # step: 오른쪽의 라벨
        remaining = after(impurity(left), impurity(right), (len(left), len(right)))
        gain = gain_of(before, remaining)  # step: 나눔 이득
        if gain > floor:
            splits.append((j, t, gain, i))
    if not splits:
        return nothing()
    j, t, gain, i = pick(order(splits), key=lambda split: split[2])
    return number(i, j), t, third(gain)


def position_as_threshold(*node):
    """positions의 값을 그대로 문턱으로 쓴 것 같습니다.
    0과 1 사이의 자리를 그 열의 최솟값과 최댓값 사이로 옮겨야 합니다."""
    return _answer(*node, place=lambda values, low, high, position: position)


def minimum_left_out(*node):
    """문턱을 구할 때 최솟값에서 출발하지 않았거나, 범위 대신 최댓값을 곱한 것 같습니다.
    자리가 0이면 최솟값, 1이면 최댓값이 나오는지 식에 넣어 보세요."""
    return _answer(*node, place=lambda values, low, high, position: position * (high - low))


def minimum_left_out__of_the_range(*node):
    return _answer(*node, place=lambda values, low, high, position: low + position * high)


def minimum_left_out__altogether(*node):
    return _answer(*node, place=lambda values, low, high, position: position * high)


def position_from_the_top(*node):
    """문턱의 자리를 최댓값 쪽에서부터 잰 것 같습니다.
    자리가 0이면 최솟값이고, 1에 가까울수록 최댓값에 가깝습니다."""
    return _answer(*node, place=lambda values, low, high, position: _between(high, low, position))


def position_ignored(*node):
    """positions와 상관없이 최솟값과 최댓값의 한가운데를 자른 것 같습니다.
    문턱은 최솟값에서 범위의 positions[i]배만큼 간 자리입니다."""
    return _answer(*node, place=lambda values, low, high, position: (low + high) / 2)


def position_as_quantile(*node):
    """positions를 분위수로 읽은 것 같습니다.
    문턱은 값이 어디에 몰려 있는지와 상관없이 최솟값과 최댓값만으로 정합니다."""
    return _answer(*node, place=lambda values, low, high, position: np.quantile(values, position))


def range_of_all_columns(*node):
    """X 전체의 최솟값과 최댓값을 쓴 것 같습니다.
    열마다 눈금이 다릅니다. 범위는 그 열에서 구하세요."""
    return _answer(*node, ends=lambda values: (node[1].min(), node[1].max()))


def position_among_drawn(*node):
    """X의 열 번호가 아니라 columns에서의 자리를 돌려준 것 같습니다.
    i번째 후보의 열 번호는 columns[i]입니다."""
    return _answer(*node, number=lambda i, j: i)


def first_columns_of_x(impurity, X, y, columns, positions):
    """뽑아 둔 열이 아니라 X의 앞쪽 열을 자른 것 같습니다.
    positions[i]와 짝인 열은 i번 열이 아니라 columns[i]번 열입니다."""
    return _answer(impurity, X, y, np.arange(len(columns)), positions)


def first_columns_of_x__named_as_drawn(impurity, X, y, columns, positions):
    first = np.arange(len(columns))
    return _answer(impurity, X, y, first, positions, number=lambda i, j: columns[i])


def positions_by_column_number(impurity, X, y, columns, positions):
    """positions를 열 번호로 찾은 것 같습니다.
    positions는 columns와 같은 순서입니다. columns[i]번 열의 자리는 positions[i]입니다."""
    return _answer(impurity, X, y, columns, positions[columns])


def one_position_for_all(impurity, X, y, columns, positions):
    """모든 열에 positions의 첫 값을 쓴 것 같습니다.
    columns[i]번 열의 자리는 positions[i]입니다."""
    return _answer(impurity, X, y, columns, np.full(len(columns), positions[0]))


def unweighted_sides(*node):
    """양쪽의 불순도를 행 수와 상관없이 더하거나 평균 낸 것 같습니다.
    각각에 그쪽 행의 비율을 곱해서 더하세요."""
    return _answer(*node, after=lambda left, right, sizes: (left + right) / 2)


def unweighted_sides__summed(*node):
    return _answer(*node, after=lambda left, right, sizes: left + right)


def weights_swapped(*node):
    """한쪽의 불순도에 반대쪽 행의 비율을 곱한 것 같습니다.
    불순도마다 자기 쪽 행의 비율을 곱하세요."""
    return _answer(*node, after=lambda left, right, sizes: _weighted(right, left, sizes))


def right_side_added(*node):
    """이득을 구할 때 오른쪽의 불순도를 빼지 않고 더한 것 같습니다.
    양쪽을 가중 평균한 값 전체를 뺍니다. 부호와 괄호를 확인하세요."""
    return _answer(*node, after=lambda left, right, sizes: _weighted(left, -right, sizes))


def not_divided_by_rows(*node):
    """양쪽의 '행 수 × 불순도'를 전체 행 수로 나누지 않은 것 같습니다.
    여기서 이득은 행 하나당 줄어든 불순도입니다."""
    return _answer(*node, after=lambda left, right, sizes: sizes[0] * left + sizes[1] * right)


def not_divided_by_rows__whole_gain(*node):
    return _answer(*node, third=lambda gain: gain * len(node[2]))


def not_divided_by_rows__on_the_left(*node):
    return _answer(*node, after=lambda a, b, sizes: sizes[0] * a + sizes[1] * b / sum(sizes))


def returns_impurity(*node):
    """셋째 값으로 이득이 아니라 나눈 뒤의 불순도를 돌려준 것 같습니다.
    이득은 나누기 전의 불순도에서 그 값을 뺀 것입니다."""
    return _answer(*node, third=lambda gain: node[0](node[2]) - gain)


def gain_reversed(*node):
    """나눈 뒤의 불순도에서 나누기 전의 불순도를 뺀 것 같습니다.
    이득은 줄어든 불순도이므로, 나누기 전의 값에서 나눈 뒤의 값을 뺍니다."""
    return _answer(*node, gain_of=lambda before, remaining: remaining - before)


def picks_least_gain(*node):
    """이득이 가장 작은 나눔을 고른 것 같습니다.
    이득은 줄어든 불순도라서 클수록 좋습니다."""
    return _answer(*node, pick=min)


def gains_not_compared(*node):
    """후보의 이득을 서로 견주지 않고 처음이나 마지막 것을 돌려준 것 같습니다.
    무작위인 것은 문턱뿐입니다. 그렇게 만든 후보 가운데서는 가장 좋은 것을 고릅니다."""
    return _answer(*node, pick=lambda splits, key: splits[0])


def gains_not_compared__the_last(*node):
    return _answer(*node, pick=lambda splits, key: splits[-1])


def constant_column_cut(*node):
    """값이 한 가지뿐인 열도 후보로 삼은 것 같습니다.
    그런 열은 어디를 잘라도 오른쪽이 빕니다. 최솟값과 최댓값이 같으면 건너뛰세요."""
    return _answer(*node, on_constant="cut")


def constant_column_ends_search(*node):
    """값이 한 가지뿐인 열을 만나면 찾기를 그만둔 것 같습니다.
    그 열만 건너뛰고 나머지 열은 계속 봅니다. None은 columns의 열이 모두 그럴 때만입니다."""
    return _answer(*node, on_constant="give up")


def constant_column_ends_search__keeping_the_best(*node):
    return _answer(*node, on_constant="stop")


def gainless_split_refused(*node):
    """이득이 0인 나눔을 버린 것 같습니다.
    이득이 0이어도 나눔입니다. None은 자를 수 있는 열이 없을 때만입니다."""
    return _answer(*node, floor=0)


def threshold_goes_right(*node):
    """문턱과 똑같은 값의 행을 오른쪽으로 보낸 것 같습니다.
    문턱 '이하'가 왼쪽입니다. 그래야 자리가 0일 때도 왼쪽이 비지 않습니다."""
    return _answer(*node, goes_left=np.less)


def threshold_goes_right__empty_side_skipped(*node):
    return _answer(*node, goes_left=np.less, skips_empty=True)


def tie_not_to_the_first(*node):
    """이득이 같을 때 columns에서 앞에 있는 열을 고르지 않은 것 같습니다.
    동점이면 열 번호의 크기와 상관없이 columns에서 먼저 나온 열입니다.
    if `>=`: 이득을 >=로 견주면 같을 때도 뒤의 열로 바뀝니다."""
    return _answer(*node, order=lambda splits: splits[::-1])


def tie_not_to_the_first__highest_number(*node):
    return _answer(*node, order=lambda splits: sorted(splits, reverse=True))


def tie_not_to_the_first__lowest_number(*node):
    return _answer(*node, order=sorted)


def tuple_of_nones(*node):
    """자를 수 있는 열이 없을 때 None이 든 튜플을 돌려줬습니다.
    그때는 None 하나만 돌려주세요."""
    return _answer(*node, nothing=lambda: (None, None, None))


def tuple_of_nones__and_the_starting_gain(*node):
    return _answer(*node, nothing=lambda: (None, None, -np.inf))


def no_split_not_handled(*node):
    """columns의 열이 모두 값이 한 가지뿐일 때 오류로 멈춥니다.
    그때는 고를 후보가 없으므로 None을 돌려줍니다."""
    return _answer(*node, nothing=lambda: max([]))
