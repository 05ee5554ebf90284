from math import comb, perm

import numpy as np

CONCEPT = [
    "running_minimum",
    "neighbours_only",
    "with_replacement",
    "mean_of_the_smallest",
    "largest_for_least",
    "not_sorted__taken_as_descending",
]
EDGES = ["equal_values_merged", "ties_miscounted", "not_sorted", "counts_overflow"]


def _answer(
    values,
    *,
    order=np.sort,
    above=lambda ordered: range(len(ordered))[::-1],
    itself=0,
    more=lambda m: m - 1,
    ways=comb,
    total=comb,
    stored=int,
    counted=lambda place, n, m: True,
):
    ordered = order(values)  # step: 정렬한 값
    n, curve = len(ordered), []
    others = [int(count) + itself for count in above(ordered)]
    for m in range(1, n + 1):
        exact = [stored(ways(count, more(m))) * counted(i, n, m) for i, count in enumerate(others)]
        counts = np.array(exact, dtype=float)  # step: 값마다 최솟값이 되는 조합의 수
        subsets = float(stored(total(n, m)))  # step: m개를 고르는 조합의 수
        mean = ordered @ counts / subsets  # step: 최솟값의 평균
        curve.append(mean)
    return curve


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
    서로 다른 m개를 고르는 조합의 수로 셉니다. m = n이면 답은 꼭 최솟값입니다."""
    return _answer(values, ways=lambda a, more: (a + 1) ** (more + 1) - a ** (more + 1), total=pow)


def not_sorted(values):
    """values를 정렬하지 않고 자리를 순위로 쓴 것 같습니다.
    값은 아무 순서로나 옵니다. 순위는 값의 크기로 정합니다.
    if `sort`: np.sort와 sorted는 정렬한 사본을 돌려주므로 그 값을 받아 써야 합니다."""
    return _answer(values, order=np.asarray)


def not_sorted__taken_as_descending(values):
    return _answer(values, order=np.flip)


def largest_for_least(values):
    """최솟값이 아니라 최댓값의 평균을 구한 것 같습니다.
    어떤 값이 최솟값이 되려면 나머지는 그보다 큰 쪽에서 뽑혀야 합니다."""
    return _answer(values, above=lambda ordered: range(len(ordered)))


def counts_itself_again(values):
    """나머지 m−1개를 고를 후보에 그 값 자신까지 넣은 것 같습니다.
    0부터 세어 i번째로 작은 값의 뒤에는 n−i개가 아니라 n−1−i개가 있습니다."""
    return _answer(values, itself=1)


def m_more_for_m_minus_one(values):
    """최솟값 말고도 m개를 더 고른 것 같습니다.
    최솟값이 이미 한 자리를 차지했으므로 더 고를 것은 m−1개입니다."""
    return _answer(values, more=lambda m: m)


def at_least_for_exactly(values):
    """최솟값이 그 값 이상일 확률을 그 값의 가중치로 쓴 것 같습니다.
    그러면 가중치의 합이 1을 넘습니다. 그 값이 꼭 뽑히는 조합만 세세요."""
    return _answer(values, itself=1, more=lambda m: m)


def last_value_skipped(values):
    """최솟값이 될 수 있는 값 가운데 가장 큰 것을 빠뜨린 것 같습니다.
    뒤에 꼭 m−1개가 남는 값도 조합 하나에서 최솟값이 됩니다. 최솟값이 될 수 있는 값은 n−m+1개입니다."""
    return _answer(values, counted=lambda place, n, m: place < n - m)


def smallest_value_skipped(values):
    """가장 작은 값이 최솟값이 되는 조합을 빠뜨린 것 같습니다.
    가장 작은 값부터 셉니다. 그 값은 뽑히기만 하면 최솟값입니다."""
    return _answer(values, counted=lambda place, n, m: place > 0)


def not_averaged(values):
    """조합마다의 최솟값을 더하기만 한 것 같습니다.
    n개에서 m개를 고르는 조합의 수로 나누세요."""
    return _answer(values, total=lambda n, m: 1)


def wrong_total(values):
    """최솟값의 합을 조합의 수가 아닌 수로 나눈 것 같습니다.
    n개에서 순서 없이 m개를 고르는 조합의 수로 나눕니다."""
    return _answer(values, total=lambda n, m: n)


def wrong_total__one_fewer(values):
    return _answer(values, total=lambda n, m: comb(n, m - 1))


def wrong_total__ordered(values):
    return _answer(values, total=perm)


def wrong_total__with_replacement(values):
    return _answer(values, total=pow)


def mean_of_the_smallest(values):
    """가장 작은 m개의 평균을 구한 것 같습니다.
    m개는 좋은 순서가 아니라 아무렇게나 고릅니다. 그렇게 고른 m개의 최솟값을 모든 조합에 걸쳐 평균 내세요."""
    return np.sort(values).cumsum() / np.arange(1, len(values) + 1)


def equal_values_merged(values):
    """값이 같은 후보를 하나로 합친 것 같습니다.
    값이 같아도 서로 다른 후보이므로 n개가 모두 남아야 합니다.
    if `unique`: np.unique는 같은 값을 지웁니다.
    if `set(`: set은 같은 값을 지웁니다."""
    return _answer(values, order=np.unique)


def ties_miscounted(values):
    """값이 같은 후보가 함께 뽑힌 조합을 빠뜨리거나 두 번 센 것 같습니다.
    값이 같은 후보 사이에도 순위를 정해야 조합마다 최솟값이 꼭 하나로 세어집니다."""
    return _answer(values, above=lambda ordered: (ordered > ordered[:, None]).sum(axis=1))


def ties_miscounted__twice(values):
    return _answer(values, above=lambda ordered: (ordered >= ordered[:, None]).sum(axis=1) - 1)


def counts_overflow(values):
    """후보가 많을 때 조합의 수가 64비트 정수의 범위를 넘은 것 같습니다.
    조합의 수는 30자리까지 커집니다. numpy의 정수가 아니라 파이썬의 정수나 실수에 담으세요."""
    return _answer(values, stored=lambda count: (count + 2**63) % 2**64 - 2**63)


def last_m_missing(values):
    """m = n일 때의 값이 빠진 것 같습니다.
    m = 1부터 n까지, 길이가 n인 배열이 필요합니다.
    if `range(1,`: range는 끝 값의 바로 앞에서 멈춥니다."""
    return _answer(values)[:-1]


def curve_reversed(values):
    """m이 큰 것부터 늘어놓은 것 같습니다.
    첫 원소가 m = 1일 때의 값이고, 마지막 원소가 m = n일 때의 값입니다."""
    return _answer(values)[::-1]
