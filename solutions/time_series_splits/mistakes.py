import numpy as np


def _latest(stop, window):
    return np.arange(0 if window is None else max(0, stop - window), stop)


def _splits(n, k, size, train):
    """`train(start)` gives the training rows for the test block that begins at `start`."""
    return [
        (train(start), np.arange(start, start + size)) for start in range(n - k * size, n, size)
    ]


def gap_ignored(n, k, size, window, gap):
    """학습과 시험의 사이를 띄우지 않은 것 같습니다.
    바로 앞 시점은 시험 구간과 닮아서 정보가 샙니다. 시험 구간 바로 앞의 gap개의 행을 학습에서 빼세요."""
    return _splits(n, k, size, lambda start: _latest(start, window))


def gap_inside_window(n, k, size, window, gap):
    """window개의 행을 먼저 고른 뒤에 gap개의 행을 뺀 것 같습니다.
    그러면 학습 행이 window개보다 적어집니다. 사이를 먼저 띄우고, 거기서부터 window개의 행을 세세요."""
    return _splits(n, k, size, lambda t: np.arange(_latest(t, window)[0], t - gap))


def gap_moves_the_test(n, k, size, window, gap):
    """사이를 띄우려고 시험 구간을 뒤로 민 것 같습니다.
    그러면 없는 행까지 시험에 들어갑니다. 시험 구간은 그대로 두고 학습 구간의 끝을 당기세요."""
    return [(train, test + gap) for train, test in gap_ignored(n, k, size, window, gap)]


def gap_between_tests(n, k, size, window, gap):
    """시험 구간끼리도 gap만큼 띄운 것 같습니다.
    시험 구간은 빈틈없이 이어집니다. 띄우는 것은 한 쌍의 학습 구간과 시험 구간 사이뿐입니다."""
    starts = [n - size - back * (size + gap) for back in reversed(range(k))]
    return [(_latest(t - gap, window), np.arange(t, t + size)) for t in starts]


def training_ends_late(n, k, size, window, gap):
    """학습 구간이 한 행 늦게 끝납니다.
    학습의 마지막 행과 시험의 첫 행 사이에 꼭 gap개의 행이 비어야 합니다. gap이 0이면 시험의 바로 앞 행에서 끝납니다."""
    return _splits(n, k, size, lambda t: _latest(t - gap + 1, window))


def training_ends_late__only_with_a_gap(n, k, size, window, gap):
    return _splits(n, k, size, lambda t: _latest(t - max(gap - 1, 0), window))


def training_ends_late__same_beginning(n, k, size, window, gap):
    return _splits(n, k, size, lambda t: np.append(_latest(t - gap, window), t - gap))


def training_ends_early(n, k, size, window, gap):
    """학습 구간이 한 행 일찍 끝납니다.
    np.arange(a, b)에는 b가 들어가지 않으므로 1을 또 뺄 필요가 없습니다."""
    return _splits(n, k, size, lambda t: _latest(t - gap - 1, window))


def training_ends_early__same_beginning(n, k, size, window, gap):
    return _splits(n, k, size, lambda t: _latest(t - gap, window)[:-1])


def minus_zero_slice(n, k, size, window, gap):
    """[:-gap]으로 끝을 잘라 낸 것 같습니다.
    gap이 0이면 [:0]이 되어 아무것도 남지 않습니다. 끝나는 자리를 직접 계산하세요."""
    return _splits(n, k, size, lambda t: _latest(len(np.arange(t)[:-gap]), window))


def window_ignored(n, k, size, window, gap):
    """window가 있어도 처음부터 모두 학습에 쓴 것 같습니다.
    구르는 창은 가장 최근의 window개의 행만 씁니다."""
    return _splits(n, k, size, lambda t: np.arange(t - gap))


def oldest_rows_kept(n, k, size, window, gap):
    """가장 최근이 아니라 가장 오래된 window개의 행을 남긴 것 같습니다.
    창은 시험 구간을 따라 굴러가야 합니다. 앞이 아니라 끝에서 window개의 행을 세세요."""
    return _splits(n, k, size, lambda t: np.arange(t - gap)[:window])


def window_one_too_long(n, k, size, window, gap):
    """구르는 창에 행이 하나 더 들어갑니다.
    양 끝을 모두 세면 행이 window + 1개가 됩니다. 학습 행은 많아야 window개입니다."""
    return _splits(n, k, size, lambda t: _latest(t - gap, window and window + 1))


def window_before_row_zero(n, k, size, window, gap):
    """쓸 수 있는 행이 window개보다 적을 때 창의 시작이 음수가 된 것 같습니다.
    음수인 자리는 맨 끝, 곧 미래를 가리킵니다. 시작이 0보다 작아지지 않게 하세요."""
    return _splits(n, k, size, lambda t: np.arange(t - gap - window if window else 0, t - gap))


def window_before_row_zero__as_a_slice(n, k, size, window, gap):
    return _splits(n, k, size, lambda t: np.arange(n)[t - gap - window if window else 0 : t - gap])


def short_windows_skipped(n, k, size, window, gap):
    """학습 행이 window개가 안 되는 쌍을 버린 것 같습니다.
    그럴 때는 있는 행을 모두 씁니다. 쌍은 언제나 k개입니다."""
    pairs = _splits(n, k, size, lambda t: _latest(t - gap, window))
    return [pair for pair in pairs if len(pair[0]) >= (window or 0)]


def training_never_moves(n, k, size, window, gap):
    """모든 쌍에 첫 쌍의 학습 행을 쓴 것 같습니다.
    시험 구간이 뒤로 가면 학습 구간의 끝도 따라갑니다. 앞선 쌍에서 시험에 쓴 행도 이제는 과거입니다."""
    return _splits(n, k, size, lambda t: _latest(n - k * size - gap, window))


def latest_pair_first(n, k, size, window, gap):
    """쌍을 늦은 것부터 놓은 것 같습니다.
    끝에서부터 만들었다면 순서를 뒤집어 시험 구간이 이른 것부터 돌려주세요."""
    return _splits(n, k, size, lambda t: _latest(t - gap, window))[::-1]


def pair_reversed(n, k, size, window, gap):
    """쌍을 (시험 행, 학습 행)의 순서로 담은 것 같습니다.
    학습 행이 먼저입니다."""
    return [pair[::-1] for pair in _splits(n, k, size, lambda t: _latest(t - gap, window))]


def gap_in_one_branch(n, k, size, window, gap):
    """window가 None일 때와 아닐 때 가운데 한쪽에서만 gap을 뺀 것 같습니다.
    학습 구간의 끝은 window와 상관없습니다. 끝을 먼저 정하고, window로는 시작만 정하세요."""
    return _splits(n, k, size, lambda t: _latest(t - gap if window else t, window))


def gap_in_one_branch__expanding(n, k, size, window, gap):
    return _splits(n, k, size, lambda t: _latest(t if window else t - gap, window))
