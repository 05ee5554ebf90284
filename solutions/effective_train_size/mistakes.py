import numpy as np


def _line(x, xs, ys, outside=np.nan):
    order = np.argsort(xs)
    return np.interp(x, xs[order], ys[order], left=outside, right=outside)


def _clamped(x, xs, ys):
    return _line(x, xs, ys, outside=None)


def _as_given(x, xs, ys):
    return np.interp(x, xs, ys, left=np.nan, right=np.nan)


def _nearest(x, xs, ys):
    return ys[np.argmin(np.abs(xs - x))] if xs.min() <= x <= xs.max() else np.nan


def _reading(sizes, errors, n, k, cv, *, size=None, forward=_clamped, back=_line, base=None):
    size = n * (k - 1) / k if size is None else size
    base = forward(n, sizes, errors) if base is None else base
    return size, forward(size, sizes, errors) - base, back(cv, errors, sizes)


def size_of_a_fold(sizes, errors, n, k, cv):
    """학습에 쓰는 행 수가 아니라 한 겹의 크기 n/k를 구한 것 같습니다.
    한 겹은 시험지이고, 학습에는 나머지 k−1겹을 씁니다."""
    return _reading(sizes, errors, n, k, cv, size=n / k)


def whole_number_size(sizes, errors, n, k, cv):
    """학습에 쓰는 행 수를 정수로 만든 것 같습니다.
    n이 k로 나누어떨어지지 않으면 겹마다 행 수가 달라 평균은 소수가 됩니다. //나 반올림 없이 구하세요."""
    return _reading(sizes, errors, n, k, cv, size=n - n // k)


def whole_number_size__down(sizes, errors, n, k, cv):
    return _reading(sizes, errors, n, k, cv, size=n * (k - 1) // k)


def whole_number_size__equal_folds(sizes, errors, n, k, cv):
    return _reading(sizes, errors, n, k, cv, size=n // k * (k - 1))


def whole_number_size__nearest(sizes, errors, n, k, cv):
    return _reading(sizes, errors, n, k, cv, size=round(n * (k - 1) / k))


def assumes_sorted(*curve):
    """곡선의 점이 행 수 순서로 온다고 본 것 같습니다.
    np.interp는 순서가 틀려도 경고하지 않습니다. 먼저 두 배열을 같은 순서로 정렬하세요."""
    return _reading(*curve, forward=np.interp, back=lambda x, e, s: _as_given(x, e[::-1], s[::-1]))


def assumes_sorted__range_checked(*curve):
    def back(x, e, s):
        return np.interp(x, e[::-1], s[::-1]) if e.min() <= x <= e.max() else np.nan

    return _reading(*curve, forward=np.interp, back=back)


def assumes_sorted__forward_only(*curve):
    return _reading(*curve, forward=np.interp)


def pairs_broken(sizes, errors, n, k, cv):
    """sizes와 errors를 정렬하면서 둘의 짝이 어긋난 것 같습니다.
    np.argsort로 순서를 한 번 구해 두 배열에 똑같이 쓰세요."""
    return _reading(np.sort(sizes), errors, n, k, cv)


def pairs_broken__both_ascending(sizes, errors, n, k, cv):
    return _reading(np.sort(sizes), np.sort(errors), n, k, cv)


def descending_errors(sizes, errors, n, k, cv):
    """곡선을 거꾸로 읽을 때 오차를 작아지는 순서 그대로 np.interp에 넘긴 것 같습니다.
    np.interp의 둘째 인자는 커지는 순서여야 합니다. 오차와 행 수를 함께 뒤집으세요."""
    return _reading(np.sort(sizes), np.sort(errors)[::-1], n, k, cv, back=_as_given)


def descending_errors__range_checked(sizes, errors, n, k, cv):
    def back(x, e, s):
        return np.interp(x, e, s) if e.min() <= x <= e.max() else np.nan

    return _reading(np.sort(sizes), np.sort(errors)[::-1], n, k, cv, back=back)


def nearest_point(*curve):
    """점 사이를 직선으로 잇지 않고 가장 가까운 점의 값을 쓴 것 같습니다.
    양옆의 두 점을 찾아 거리에 비례하게 읽으세요."""
    return _reading(*curve, forward=_nearest, back=_nearest)


def nearest_point__backwards_only(*curve):
    return _reading(*curve, back=_nearest)


def bias_reversed(*curve):
    """치우침을 거꾸로 뺀 것 같습니다.
    교차검증이 재는 값에서 알고 싶은 값을 뺍니다. 적은 행으로 학습하면 오차가 크므로 양수가 나와야 합니다."""
    size, bias, matched = _reading(*curve)
    return size, -bias, matched


def bias_from_the_last_point(sizes, errors, n, k, cv):
    """치우침의 기준으로 곡선의 마지막 점을 쓴 것 같습니다.
    곡선은 n행 너머까지 이어질 수 있습니다. n행일 때의 값도 곡선에서 읽으세요."""
    return _reading(sizes, errors, n, k, cv, base=errors.min())


def bias_from_cv(sizes, errors, n, k, cv):
    """치우침을 구할 때 cv를 쓴 것 같습니다.
    bias는 곡선만으로 내다본 값입니다. 행 수가 size일 때와 n일 때의 값을 곡선에서 읽어 빼세요."""
    size, _, matched = _reading(sizes, errors, n, k, cv)
    return size, cv - _line(n, sizes, errors), matched


def nothing_subtracted(*curve):
    """치우침 자리에 행 수가 size일 때의 오차를 그대로 돌려준 것 같습니다.
    거기서 n행일 때의 오차를 빼야 치우침입니다."""
    return _reading(*curve, base=0)


def stops_at_the_ends(*curve):
    """cv가 곡선을 벗어났는데 끝 점의 행 수를 돌려준 것 같습니다.
    np.interp는 범위 밖에서 끝 값을 줍니다. 곡선이 닿지 않는 오차에는 nan을 돌려주세요."""
    return _reading(*curve, back=_clamped)


def ends_left_out(*curve):
    """cv가 곡선의 끝 점과 똑같을 때도 nan을 돌려준 것 같습니다.
    양 끝은 곡선에 들어갑니다. 범위를 볼 때 <와 <=를 확인하세요."""
    return _reading(*curve, back=lambda x, e, s: _line(x, e, s) if min(e) < x < max(e) else np.nan)


def none_for_nan(*curve):
    """cv가 곡선을 벗어났을 때 None을 돌려준 것 같습니다.
    matched는 늘 실수입니다. np.nan을 돌려주세요."""
    size, bias, matched = _reading(*curve)
    return size, bias, None if np.isnan(matched) else matched
