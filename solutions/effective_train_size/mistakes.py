import numpy as np

CONCEPT = ["size_of_a_fold", "trains_on_all_rows", "pairs_broken__both_ascending"]
EDGES = [
    "whole_number_size",
    "assumes_sorted",
    "pairs_broken",
    "stops_at_the_ends",
    "extends_the_curve",
    "number_for_nan",
    "none_for_nan",
    "ends_left_out",
    "points_left_out",
]


def _line(x, xs, ys):
    order = np.argsort(xs)
    return np.interp(x, xs[order], ys[order])


def _as_given(x, xs, ys):
    return np.interp(x, xs, ys, left=np.nan, right=np.nan)


def _nearest(x, xs, ys):
    return ys[np.argmin(np.abs(xs - x))]


def _extended(x, xs, ys):
    a, b = np.argsort(np.abs(xs - x))[:2]
    return ys[a] + (ys[b] - ys[a]) * (x - xs[a]) / (xs[b] - xs[a])


def _answer(
    sizes,
    errors,
    n,
    k,
    cv,
    *,
    size=None,
    forward=_line,
    measured=None,
    base=None,
    gap=np.subtract,
    inside=lambda cv, errors: errors.min() <= cv <= errors.max(),
    back=_line,
    outside=np.nan,
):
    size = n * (k - 1) / k if size is None else size  # step: 학습 행 수의 평균
    at_size = forward(size, sizes, errors)  # step: size행일 때의 곡선 값
    at_n = forward(n, sizes, errors)  # step: n행일 때의 곡선 값
    bias = gap(measured or at_size, at_n if base is None else base)  # step: 치우침
    matched = back(cv, errors, sizes) if inside(cv, errors) else outside  # step: cv에 맞는 행 수
    return size, bias, matched


def size_of_a_fold(sizes, errors, n, k, cv):
    """학습에 쓰는 행 수가 아니라 한 겹의 크기 n/k를 구한 것 같습니다.
    한 겹은 시험지이고, 학습에는 나머지 k−1겹을 씁니다."""
    return _answer(sizes, errors, n, k, cv, size=n / k)


def trains_on_all_rows(sizes, errors, n, k, cv):
    """학습에 쓰는 행 수를 n으로 둔 것 같습니다.
    교차검증의 모형은 한 겹을 빼고 학습합니다."""
    return _answer(sizes, errors, n, k, cv, size=n)


def wrong_rows_left_out(sizes, errors, n, k, cv):
    """학습에서 빠지는 행을 한 개나 k개로 센 것 같습니다.
    빠지는 것은 한 겹이고, 한 겹에는 평균 n/k행이 있습니다."""
    return _answer(sizes, errors, n, k, cv, size=n - 1)


def wrong_rows_left_out__k(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, size=n - k)


def whole_number_size(sizes, errors, n, k, cv):
    """n이 k로 나누어떨어지지 않을 때도 학습에 쓰는 행 수가 정수로 나옵니다.
    그때는 겹마다 행 수가 달라 평균이 소수가 됩니다. 그 소수를 그대로 쓰세요.
    if `//`: //는 소수점 아래를 버립니다."""
    return _answer(sizes, errors, n, k, cv, size=n - n // k)


def whole_number_size__down(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, size=n * (k - 1) // k)


def whole_number_size__equal_folds(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, size=n // k * (k - 1))


def whole_number_size__nearest(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, size=round(n * (k - 1) / k))


def assumes_sorted(sizes, errors, n, k, cv):
    """곡선의 점이 행 수 순서로 온다고 본 것 같습니다.
    점은 아무 순서로나 옵니다. 먼저 두 배열을 같은 순서로 정렬하세요.
    if `interp`: np.interp는 순서가 틀려도 경고하지 않습니다."""
    return _answer(
        sizes,
        errors,
        n,
        k,
        cv,
        forward=np.interp,
        back=lambda x, e, s: _as_given(x, e[::-1], s[::-1]),
    )


def assumes_sorted__range_checked(sizes, errors, n, k, cv):
    return _answer(
        sizes,
        errors,
        n,
        k,
        cv,
        forward=np.interp,
        back=lambda x, e, s: np.interp(x, e[::-1], s[::-1]),
    )


def assumes_sorted__forward_only(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, forward=np.interp)


def assumes_sorted__backwards_only(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, back=lambda x, e, s: _as_given(x, e[::-1], s[::-1]))


def assumes_sorted__in_the_range(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, inside=lambda cv, errors: errors[-1] <= cv <= errors[0])


def pairs_broken(sizes, errors, n, k, cv):
    """sizes와 errors를 정렬하면서 둘의 짝이 어긋난 것 같습니다.
    순서를 바꾼 뒤에도 sizes[i]의 오차는 errors[i]여야 합니다. 순서를 한 번 구해 두 배열에 똑같이 쓰세요."""
    return _answer(np.sort(sizes), errors, n, k, cv)


def pairs_broken__both_ascending(sizes, errors, n, k, cv):
    return _answer(np.sort(sizes), np.sort(errors), n, k, cv)


def descending_errors(sizes, errors, n, k, cv):
    """곡선을 거꾸로 읽을 때, 작아지는 순서로 놓인 오차를 커지는 순서인 것처럼 읽은 것 같습니다.
    행이 많을수록 오차는 작아집니다. 오차에서 행 수를 찾을 때는 그 방향에 맞춰야 합니다.
    if `interp`: np.interp의 둘째 인자는 커지는 순서여야 합니다."""
    return _answer(
        sizes, errors, n, k, cv, back=lambda x, e, s: _as_given(x, np.sort(e)[::-1], np.sort(s))
    )


def descending_errors__range_checked(sizes, errors, n, k, cv):
    return _answer(
        sizes, errors, n, k, cv, back=lambda x, e, s: np.interp(x, np.sort(e)[::-1], np.sort(s))
    )


def curve_not_inverted(sizes, errors, n, k, cv):
    """cv를 행 수로 보고 그때의 오차를 읽은 것 같습니다.
    matched는 거꾸로, 오차가 cv가 되는 행 수입니다."""
    return _answer(sizes, errors, n, k, cv, back=lambda x, e, s: _line(x, s, e))


def nearest_point(sizes, errors, n, k, cv):
    """점 사이를 직선으로 잇지 않고 가장 가까운 점의 값을 쓴 것 같습니다.
    양옆의 두 점을 찾아 거리에 비례하게 읽으세요."""
    return _answer(sizes, errors, n, k, cv, forward=_nearest, back=_nearest)


def nearest_point__backwards_only(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, back=_nearest)


def nearest_point__forward_only(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, forward=_nearest)


def whole_number_matched(sizes, errors, n, k, cv):
    """matched를 정수로 만든 것 같습니다.
    곡선에서 읽은 행 수는 소수여도 그대로 돌려줍니다."""
    return _answer(sizes, errors, n, k, cv, back=lambda x, e, s: np.floor(_line(x, e, s)))


def whole_number_matched__nearest(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, back=lambda x, e, s: np.round(_line(x, e, s)))


def bias_reversed(sizes, errors, n, k, cv):
    """치우침을 거꾸로 뺀 것 같습니다.
    교차검증이 재는 값에서 알고 싶은 값을 뺍니다. 적은 행으로 학습하면 오차가 크므로 양수가 나와야 합니다."""
    return _answer(sizes, errors, n, k, cv, gap=lambda at_size, at_n: at_n - at_size)


def bias_from_the_last_point(sizes, errors, n, k, cv):
    """치우침의 기준으로 곡선의 마지막 점을 쓴 것 같습니다.
    곡선은 n행 너머까지 이어질 수 있습니다. n행일 때의 값도 곡선에서 읽으세요."""
    return _answer(sizes, errors, n, k, cv, base=errors.min())


def bias_from_cv(sizes, errors, n, k, cv):
    """치우침을 구할 때 cv를 쓴 것 같습니다.
    bias는 곡선만으로 내다본 값입니다. 행 수가 size일 때와 n일 때의 값을 곡선에서 읽어 빼세요."""
    return _answer(sizes, errors, n, k, cv, measured=cv)


def bias_from_cv__as_the_base(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, base=cv)


def nothing_subtracted(sizes, errors, n, k, cv):
    """치우침 자리에 행 수가 size일 때의 오차를 그대로 돌려준 것 같습니다.
    거기서 n행일 때의 오차를 빼야 치우침입니다."""
    return _answer(sizes, errors, n, k, cv, base=0)


def stops_at_the_ends(sizes, errors, n, k, cv):
    """cv가 곡선을 벗어났는데 끝 점의 행 수를 돌려준 것 같습니다.
    곡선이 닿지 않는 오차에는 nan을 돌려주세요.
    if `interp`: np.interp는 따로 정해 주지 않으면 범위 밖에서 끝 값을 줍니다."""
    return _answer(sizes, errors, n, k, cv, inside=lambda cv, errors: True)


def stops_at_the_ends__above(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, inside=lambda cv, errors: errors.min() <= cv)


def stops_at_the_ends__below(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, inside=lambda cv, errors: cv <= errors.max())


def extends_the_curve(sizes, errors, n, k, cv):
    """cv가 곡선을 벗어났는데 끝의 직선을 늘여서 읽은 것 같습니다.
    곡선이 닿지 않는 오차에는 nan을 돌려주세요."""
    return _answer(sizes, errors, n, k, cv, outside=_extended(cv, errors, sizes))


def ends_left_out(sizes, errors, n, k, cv):
    """cv가 곡선의 끝 점과 똑같을 때도 nan을 돌려준 것 같습니다.
    양 끝은 곡선에 들어갑니다. 그때는 그 점의 행 수를 돌려주세요."""
    return _answer(
        sizes, errors, n, k, cv, inside=lambda cv, errors: errors.min() < cv < errors.max()
    )


def ends_left_out__smallest(sizes, errors, n, k, cv):
    return _answer(
        sizes, errors, n, k, cv, inside=lambda cv, errors: errors.min() < cv <= errors.max()
    )


def ends_left_out__largest(sizes, errors, n, k, cv):
    return _answer(
        sizes, errors, n, k, cv, inside=lambda cv, errors: errors.min() <= cv < errors.max()
    )


def points_left_out(sizes, errors, n, k, cv):
    """cv가 errors의 한 값과 똑같을 때 nan을 돌려준 것 같습니다.
    점과 점 사이뿐 아니라 점도 곡선에 들어갑니다. 그때는 그 점의 행 수를 돌려주세요."""
    return _answer(
        sizes, errors, n, k, cv, inside=lambda cv, e: e.min() < cv < e.max() and cv not in e
    )


def none_for_nan(sizes, errors, n, k, cv):
    """cv가 곡선을 벗어났을 때 None을 돌려준 것 같습니다.
    matched는 늘 실수입니다. np.nan을 돌려주세요."""
    return _answer(sizes, errors, n, k, cv, outside=None)


def number_for_nan(sizes, errors, n, k, cv):
    """cv가 곡선을 벗어났을 때 0이나 −1을 돌려준 것 같습니다.
    곡선이 닿지 않는 오차에는 nan을 돌려주세요."""
    return _answer(sizes, errors, n, k, cv, outside=0)


def number_for_nan__minus_one(sizes, errors, n, k, cv):
    return _answer(sizes, errors, n, k, cv, outside=-1)
