from math import comb

import numpy as np


def _ways(above, m):
    return comb(above, m - 1)


def _curve(values, ways=_ways, total=comb, order=np.sort):
    ascending = order(values)
    n = len(ascending)
    return [
        sum(value * (ways(n - 1 - i, m) / total(n, m)) for i, value in enumerate(ascending))
        for m in range(1, n + 1)
    ]


def _by_comparing(values, is_above):
    above = [int(is_above(values, value).sum()) for value in values]
    n = len(values)
    return [values @ [_ways(a, m) / comb(n, m) for a in above] for m in range(1, n + 1)]


def running_minimum(values):
    """주어진 순서에서 앞의 m개의 최솟값을 구한 것 같습니다.
    그것은 m개를 고르는 한 가지 경우일 뿐입니다. 모든 조합에 걸친 평균이 필요합니다."""
    return np.minimum.accumulate(values)


def neighbours_only(values):
    """나란히 놓인 m개만 조합으로 센 것 같습니다.
    서로 떨어져 있는 후보도 함께 뽑힐 수 있습니다."""
    windows = np.lib.stride_tricks.sliding_window_view
    return [windows(values, m + 1).min(axis=1).mean() for m in range(len(values))]


def with_replacement(values):
    """같은 후보가 여러 번 뽑힐 수 있다고 보고 센 것 같습니다.
    서로 다른 m개를 고르므로 거듭제곱이 아니라 조합의 수로 셉니다. m = n이면 답은 꼭 최솟값입니다."""
    return _curve(values, lambda above, m: (above + 1) ** m - above**m, pow)


def not_sorted(values):
    """values를 정렬하지 않고 자리를 순위로 쓴 것 같습니다.
    값은 아무 순서로나 옵니다. np.sort는 정렬한 사본을 돌려주므로 그 값을 받아 쓰세요."""
    return _curve(values, order=np.asarray)


def not_sorted__taken_as_descending(values):
    return _curve(values, order=np.flip)


def largest_for_least(values):
    """최솟값이 아니라 최댓값의 평균을 구한 것 같습니다.
    어떤 값이 최솟값이 되려면 나머지는 그보다 큰 쪽에서 뽑혀야 합니다. 정렬의 방향과 세는 쪽을 확인하세요."""
    return _curve(-values, order=lambda negated: -np.sort(negated))


def counts_itself_again(values):
    """나머지 m−1개를 고를 후보에 그 값 자신까지 넣은 것 같습니다.
    0부터 세어 i번째로 작은 값의 뒤에는 n−i개가 아니라 n−1−i개가 있습니다."""
    return _curve(values, lambda above, m: comb(above + 1, m - 1))


def m_more_for_m_minus_one(values):
    """최솟값 말고도 m개를 더 고른 것 같습니다.
    최솟값이 이미 한 자리를 차지했으므로 더 고를 것은 m−1개입니다."""
    return _curve(values, comb)


def at_least_for_exactly(values):
    """최솟값이 그 값 이상일 확률을 그 값의 가중치로 쓴 것 같습니다.
    그러면 가중치의 합이 1을 넘습니다. 그 값이 꼭 뽑히는 조합만 세세요."""
    return _curve(values, lambda above, m: comb(above + 1, m))


def not_averaged(values):
    """조합마다의 최솟값을 더하기만 한 것 같습니다.
    n개에서 m개를 고르는 조합의 수로 나누세요."""
    return _curve(values, total=lambda n, m: 1)


def mean_of_the_smallest(values):
    """가장 작은 m개의 평균을 구한 것 같습니다.
    m개는 좋은 순서가 아니라 아무렇게나 고릅니다. 그렇게 고른 m개의 최솟값을 모든 조합에 걸쳐 평균 내세요."""
    return np.sort(values).cumsum() / np.arange(1, len(values) + 1)


def equal_values_merged(values):
    """값이 같은 후보를 하나로 합친 것 같습니다.
    np.unique나 set은 같은 값을 지웁니다. 값이 같아도 서로 다른 후보이니 정렬만 하세요."""
    return _curve(values, order=np.unique)


def ties_miscounted(values):
    """값이 같은 후보가 함께 뽑힌 조합을 빠뜨리거나 두 번 센 것 같습니다.
    더 큰 값의 개수 대신 정렬한 뒤의 자리를 쓰면 조합마다 최솟값이 꼭 하나로 정해집니다."""
    return _by_comparing(values, np.greater)


def ties_miscounted__twice(values):
    return _by_comparing(values, lambda all_, one: np.sort(all_)[:-1] >= one)


def last_m_missing(values):
    """m = n일 때의 값이 빠진 것 같습니다.
    range(1, n)은 n−1에서 끝납니다. 길이가 n인 배열이 필요합니다."""
    return _curve(values)[:-1]
