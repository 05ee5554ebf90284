import numpy as np

CONCEPT = ["gap_ignored", "window_ignored", "trains_on_the_future"]
EDGES = ["minus_zero_slice", "window_before_row_zero", "short_windows_skipped"]


def _answer(
    n,
    k,
    size,
    window,
    gap,
    *,
    starts=lambda n, k, size, gap: range(n - k * size, n, size),
    block=lambda start, size: np.arange(start, start + size),
    origin=lambda start, first_start: start,
    skipped=lambda start, gap: gap,
    late=0,
    counted_from=lambda start, usable: usable,
    earliest=0,
    extra=0,
    rows=np.arange,
):
    splits, blocks = [], starts(n, k, size, gap)
    for each in blocks:
        start = each  # step: 시험 구간의 첫 행 번호
        test = block(start, size)  # step: 시험 행
        before = origin(start, blocks[0])
        usable = before - skipped(before, gap) + late  # step: 학습에 쓸 수 있는 행의 수
        first = 0 if window is None else max(earliest, counted_from(before, usable) - window)
        train = rows(first, usable + extra)  # step: 학습 행
        splits.append((train, test))
    return splits


def gap_ignored(n, k, size, window, gap):
    """학습과 시험의 사이를 띄우지 않은 것 같습니다.
    바로 앞 시점은 시험 구간과 닮아서 정보가 샙니다. 시험 구간 바로 앞의 gap개의 행을 학습에서 빼세요."""
    return _answer(n, k, size, window, gap, skipped=lambda start, gap: 0)


def gap_inside_window(n, k, size, window, gap):
    """비워 둔 gap개의 행까지 window에 센 것 같습니다.
    그러면 학습 행이 window개보다 적어집니다. 사이를 먼저 띄우고, 거기서부터 window개의 행을 세세요."""
    return _answer(n, k, size, window, gap, counted_from=lambda start, usable: start)


def gap_moves_the_test(n, k, size, window, gap):
    """사이를 띄우려고 시험 구간을 뒤로 민 것 같습니다.
    그러면 없는 행까지 시험에 들어갑니다. 시험 구간은 그대로 두고 학습 구간의 끝을 당기세요."""

    def block(start, size):
        return np.arange(start, start + size) + gap

    return _answer(n, k, size, window, gap, skipped=lambda start, gap: 0, block=block)


def gap_between_tests(n, k, size, window, gap):
    """시험 구간끼리도 gap만큼 띄운 것 같습니다.
    시험 구간은 빈틈없이 이어집니다. 띄우는 것은 한 쌍의 학습 구간과 시험 구간 사이뿐입니다."""

    def starts(n, k, size, gap):
        return [n - size - back * (size + gap) for back in reversed(range(k))]

    return _answer(n, k, size, window, gap, starts=starts)


def training_ends_late(n, k, size, window, gap):
    """학습 구간이 한 행 늦게 끝납니다.
    학습의 마지막 행과 시험의 첫 행 사이에 꼭 gap개의 행이 비어야 합니다. gap이 0이면 시험의 바로 앞 행에서 끝납니다."""
    return _answer(n, k, size, window, gap, late=1)


def training_ends_late__only_with_a_gap(n, k, size, window, gap):
    return _answer(n, k, size, window, gap, late=min(gap, 1))


def training_ends_late__same_beginning(n, k, size, window, gap):
    return _answer(n, k, size, window, gap, extra=1)


def training_ends_early(n, k, size, window, gap):
    """학습 구간이 한 행 일찍 끝납니다.
    시험 구간이 s번 행에서 시작하면 s − gap − 1번 행까지 학습에 들어갑니다.
    if `range(`: range(a, b)와 np.arange(a, b)에는 b가 들어가지 않습니다."""
    return _answer(n, k, size, window, gap, late=-1)


def training_ends_early__same_beginning(n, k, size, window, gap):
    return _answer(n, k, size, window, gap, extra=-1)


def minus_zero_slice(n, k, size, window, gap):
    """gap이 0이면 학습 행이 하나도 남지 않습니다.
    그때는 시험 구간의 바로 앞 행까지 학습에 쓸 수 있습니다.
    if `-gap]`: gap이 0이면 [:-gap]은 [:0]이 되어 아무것도 남기지 않습니다."""
    return _answer(n, k, size, window, gap, skipped=lambda start, gap: gap or start)


def window_ignored(n, k, size, window, gap):
    """window가 있어도 처음부터 모두 학습에 쓴 것 같습니다.
    구르는 창은 가장 최근의 window개의 행만 씁니다."""
    return _answer(n, k, size, window, gap, counted_from=lambda start, usable: 0)


def oldest_rows_kept(n, k, size, window, gap):
    """가장 최근이 아니라 가장 오래된 window개의 행을 남긴 것 같습니다.
    창은 시험 구간을 따라 굴러가야 합니다. 앞이 아니라 끝에서 window개의 행을 세세요."""
    return _answer(n, k, size, window, gap, rows=lambda first, stop: np.arange(stop)[:window])


def window_one_too_long(n, k, size, window, gap):
    """구르는 창에 행이 하나 더 들어갑니다.
    학습 행은 양 끝을 모두 세어 많아야 window개입니다."""
    return _answer(n, k, size, window and window + 1, gap)


def window_one_too_short(n, k, size, window, gap):
    """구르는 창에 행이 하나 덜 들어갑니다.
    쓸 수 있는 행이 넉넉하면 학습 행은 꼭 window개입니다."""
    return _answer(n, k, size, window and window - 1, gap)


def window_before_row_zero(n, k, size, window, gap):
    """쓸 수 있는 행이 window개보다 적을 때 창의 시작이 음수가 된 것 같습니다.
    음수인 자리는 맨 끝, 곧 미래를 가리킵니다. 시작이 0보다 작아지지 않게 하세요."""
    return _answer(n, k, size, window, gap, earliest=-np.inf)


def window_before_row_zero__as_a_slice(n, k, size, window, gap):
    return _answer(
        n, k, size, window, gap, earliest=-np.inf, rows=lambda first, stop: np.arange(n)[first:stop]
    )


def window_before_row_zero__slicing_the_past(n, k, size, window, gap):
    return _answer(
        n, k, size, window, gap, earliest=-np.inf, rows=lambda first, stop: np.arange(stop)[first:]
    )


def short_windows_skipped(n, k, size, window, gap):
    """학습 행이 window개가 안 되는 쌍을 버린 것 같습니다.
    그럴 때는 있는 행을 모두 씁니다. 쌍은 언제나 k개입니다."""
    pairs = _answer(n, k, size, window, gap)
    return [pair for pair in pairs if len(pair[0]) >= (window or 0)]


def training_never_moves(n, k, size, window, gap):
    """모든 쌍에 첫 쌍의 학습 행을 쓴 것 같습니다.
    시험 구간이 뒤로 가면 학습 구간의 끝도 따라갑니다. 앞선 쌍에서 시험에 쓴 행도 이제는 과거입니다."""
    return _answer(n, k, size, window, gap, origin=lambda start, first_start: first_start)


def latest_pair_first(n, k, size, window, gap):
    """쌍을 늦은 것부터 놓은 것 같습니다.
    시험 구간이 이른 것부터 돌려주세요."""
    return _answer(n, k, size, window, gap)[::-1]


def pair_reversed(n, k, size, window, gap):
    """쌍을 (시험 행, 학습 행)의 순서로 담은 것 같습니다.
    학습 행이 먼저입니다."""
    return [pair[::-1] for pair in _answer(n, k, size, window, gap)]


def gap_in_one_branch(n, k, size, window, gap):
    """window가 None일 때와 아닐 때 가운데 한쪽에서만 gap을 뺀 것 같습니다.
    학습 구간의 끝은 window와 상관없습니다. 끝을 먼저 정하고, window로는 시작만 정하세요."""
    return _answer(n, k, size, window, gap, skipped=lambda start, gap: gap if window else 0)


def gap_in_one_branch__expanding(n, k, size, window, gap):
    return _answer(n, k, size, window, gap, skipped=lambda start, gap: 0 if window else gap)


def gap_at_the_front(n, k, size, window, gap):
    """gap개의 행을 학습 구간의 끝이 아니라 맨 앞에서 뺀 것 같습니다.
    비울 곳은 학습 구간과 시험 구간의 사이입니다."""
    return _answer(
        n,
        k,
        size,
        window,
        gap,
        skipped=lambda start, gap: 0,
        rows=lambda first, stop: np.arange(max(first, gap), stop),
    )


def tests_slide_by_one(n, k, size, window, gap):
    """시험 구간이 size행이 아니라 한 행씩 움직입니다.
    시험 구간은 맨 끝의 k × size행을 겹치지 않게 차례로 자른 것입니다."""
    return _answer(
        n, k, size, window, gap, starts=lambda n, k, size, gap: [n - k * size + i for i in range(k)]
    )


def tests_slide_by_one__up_to_the_end(n, k, size, window, gap):
    return _answer(
        n,
        k,
        size,
        window,
        gap,
        starts=lambda n, k, size, gap: range(n - size - k + 1, n - size + 1),
    )


def tests_misplaced(n, k, size, window, gap):
    """시험 구간이 모두 제자리보다 앞이나 뒤로 밀려 있습니다.
    첫 시험 구간은 n − k × size번 행에서 시작하고, 마지막 것은 n − 1번 행에서 끝납니다."""
    return _answer(
        n, k, size, window, gap, starts=lambda n, k, size, gap: range(n - k * size - 1, n - 1, size)
    )


def tests_misplaced__one_row_late(n, k, size, window, gap):
    return _answer(
        n, k, size, window, gap, starts=lambda n, k, size, gap: range(n - k * size + 1, n + 1, size)
    )


def tests_misplaced__one_block_late(n, k, size, window, gap):
    return _answer(
        n,
        k,
        size,
        window,
        gap,
        starts=lambda n, k, size, gap: range(n - (k - 1) * size, n + size, size),
    )


def tests_misplaced__early_by_the_gap(n, k, size, window, gap):
    return _answer(
        n,
        k,
        size,
        window,
        gap,
        starts=lambda n, k, size, gap: range(n - k * size - gap, n - gap, size),
    )


def block_of_another_size(n, k, size, window, gap):
    """시험 구간의 행 수가 size와 다릅니다.
    s번 행에서 시작하는 시험 구간은 s + size − 1번 행에서 끝납니다."""
    return _answer(
        n, k, size, window, gap, block=lambda start, size: np.arange(start, start + size - 1)
    )


def block_of_another_size__one_more(n, k, size, window, gap):
    return _answer(
        n, k, size, window, gap, block=lambda start, size: np.arange(start, start + size + 1)
    )


def block_of_another_size__to_the_end(n, k, size, window, gap):
    return _answer(n, k, size, window, gap, block=lambda start, size: np.arange(start, n))


def last_pair_missing(n, k, size, window, gap):
    """마지막 쌍이 빠졌습니다.
    쌍은 k개이고, 마지막 시험 구간은 n − 1번 행에서 끝납니다."""
    return _answer(n, k, size, window, gap)[:-1]


def trains_on_the_future(n, k, size, window, gap):
    """시험 구간보다 뒤의 행까지 학습에 넣은 것 같습니다.
    그러면 미래를 보고 과거를 맞히게 됩니다. 학습 행은 모두 시험 구간보다 앞서야 합니다."""

    def rows(first, stop):
        return np.append(np.arange(first, stop), np.arange(stop + gap + size, n))

    return _answer(n, k, size, window, gap, rows=rows)
