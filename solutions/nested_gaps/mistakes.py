import numpy as np

CONCEPT = [
    "truth_of_the_best",
    "truth_averaged_over_candidates",
    "picks_on_outer_fold",
    "reports_inner_error",
    "one_pick_for_all_folds",
    "averages_before_picking",
    "averages_over_candidates",
    "nothing_subtracted",
]
EDGES = ["last_of_tied", "keeps_all_tied"]


def _first(errors):
    return errors.argmin(axis=-1)


def _last(errors):
    return errors.shape[-1] - 1 - errors[..., ::-1].argmin(axis=-1)


def _at(errors, picks):
    picks = np.broadcast_to(picks, errors.shape[:-1])
    return np.take_along_axis(errors, picks[..., None], axis=-1)[..., 0]


def _answer(
    cv,
    inner,
    outer,
    true,
    *,
    flat_best=_first,
    flat=_at,
    truth=_at,
    inner_best=_first,
    picked_by=lambda cv, inner, outer: inner,
    read=lambda inner, outer, picks: _at(outer, picks),
    over_folds=lambda errors: errors.mean(axis=1),
    nested_truth=lambda base, true, picks: base,
    gap=np.subtract,
    average=np.mean,
):
    flat_picks = flat_best(cv)  # step: 보통 교차검증이 고른 후보
    least = flat(cv, flat_picks)  # step: 보통 교차검증 값의 최솟값
    base = truth(true, flat_picks)  # step: 자료별 기준
    picks = inner_best(picked_by(cv, inner, outer))  # step: 바깥 겹마다 고른 후보
    errors = read(inner, outer, picks)  # step: 고른 후보의 바깥 오차
    nested = over_folds(errors)  # step: 자료별 중첩 교차검증 값
    return average(gap(least, base)), average(gap(nested, nested_truth(base, true, picks)))


def truth_of_the_best(*problem):
    """참 오차의 최솟값을 기준으로 삼은 것 같습니다.
    실제로 쓰게 되는 것은 보통 교차검증이 고른 후보입니다. cv_errors로 고른 자리의 참 오차를 읽으세요."""
    return _answer(*problem, truth=lambda true, picks: true.min(axis=1))


def truth_averaged_over_candidates(*problem):
    """모든 후보의 참 오차를 평균 내어 기준으로 삼은 것 같습니다.
    기준은 그 자료에서 보통 교차검증이 고른 후보 하나의 참 오차입니다."""
    return _answer(*problem, truth=lambda true, picks: true.mean(axis=1))


def truth_of_inner_picks(*problem):
    """중첩 교차검증 값을 안쪽에서 고른 후보의 참 오차와 견준 것 같습니다.
    기준은 두 차에서 같습니다. 보통 교차검증이 고른 후보의 참 오차입니다."""

    def nested_truth(base, true, picks):
        return np.take_along_axis(true, picks, axis=1).mean(axis=1)

    return _answer(*problem, nested_truth=nested_truth)


def truth_of_inner_picks__last_fold(*problem):
    return _answer(*problem, nested_truth=lambda base, true, picks: _at(true, picks[:, -1]))


def truth_of_the_last_fold(cv, inner, outer, true):
    """마지막 바깥 겹에서 고른 후보의 참 오차를 기준으로 삼은 것 같습니다.
    기준은 그 자료에서 보통 교차검증이 고른 후보의 참 오차입니다."""
    return _answer(cv, inner, outer, true, truth=lambda true, _: _at(true, _first(inner[:, -1])))


def picked_by_true_error(cv, inner, outer, true):
    """보통 교차검증의 후보를 참 오차를 보고 고른 것 같습니다.
    고를 때는 참 오차를 알 수 없습니다. cv_errors로 고르고 true_errors에서는 읽기만 하세요."""
    return _answer(cv, inner, outer, true, flat_best=lambda _: _first(true))


def against_the_flat_value(cv, inner, outer, true):
    """중첩 교차검증 값에서 보통 교차검증 값의 최솟값을 뺀 것 같습니다.
    두 추정값 모두 보통 교차검증이 고른 후보의 참 오차와 견줍니다."""
    return _answer(cv, inner, outer, true, nested_truth=lambda *_: cv.min(axis=1))


def picks_on_outer_fold(*problem):
    """바깥 오차를 보고 후보를 고른 것 같습니다.
    고르는 데 쓴 값을 보고하면 다시 실제보다 좋게 나옵니다. inner_errors로 고르고 outer_errors에서는 읽기만 하세요."""
    return _answer(*problem, picked_by=lambda cv, inner, outer: outer)


def picks_on_outer_fold__one_for_all(*problem):
    return _answer(*problem, picked_by=lambda cv, inner, outer: outer.mean(axis=1, keepdims=True))


def reports_inner_error(*problem):
    """안쪽 교차검증 값을 중첩 교차검증 값으로 쓴 것 같습니다.
    inner_errors는 고르는 데에만 씁니다. 고른 자리의 값은 outer_errors에서 읽으세요."""
    return _answer(*problem, read=lambda inner, outer, picks: _at(inner, picks))


def reports_inner_error__tables_swapped(*problem):
    return _answer(
        *problem,
        picked_by=lambda cv, inner, outer: outer,
        read=lambda inner, outer, picks: _at(inner, picks),
    )


def one_pick_for_all_folds(*problem):
    """모든 바깥 겹에 같은 후보를 쓴 것 같습니다.
    그 후보를 고르는 데에는 바깥 시험 행도 쓰였습니다. 바깥 겹마다 그 겹의 안쪽 값만으로 따로 고르세요."""
    return _answer(*problem, picked_by=lambda cv, inner, outer: inner.mean(axis=1, keepdims=True))


def one_pick_for_all_folds__the_flat_one(*problem):
    return _answer(*problem, picked_by=lambda cv, inner, outer: cv[:, None])


def averages_over_candidates(*problem):
    """후보를 고르지 않고 모든 후보의 바깥 오차를 평균 낸 것 같습니다.
    바깥 겹마다 안쪽 값으로 고른 후보 하나의 바깥 오차만 읽습니다."""
    return _answer(*problem, read=lambda inner, outer, picks: outer.mean(axis=2))


def every_pick_on_every_fold(*problem):
    """한 바깥 겹에서 고른 후보의 오차를 다른 바깥 겹에서도 읽은 것 같습니다.
    바깥 겹마다 그 겹에서 고른 후보의 오차 하나만 읽습니다.
    if `[:,`: 한 축을 :로 두고 다른 축에 번호 배열을 주면 모든 짝이 나옵니다."""

    def read(inner, outer, picks):
        return np.array([table[:, own].mean(axis=1) for table, own in zip(outer, picks)])

    return _answer(*problem, read=read)


def folds_not_averaged(*problem):
    """바깥 겹의 오차를 겹의 수 k로 평균 내지 않은 것 같습니다.
    중첩 교차검증 값은 바깥 오차 k개를 모두 더해 k로 나눈 값입니다."""
    return _answer(*problem, over_folds=lambda errors: errors.sum(axis=1))


def folds_not_averaged__by_candidates(*problem):
    return _answer(*problem, over_folds=lambda errors: errors.sum(axis=1) / problem[0].shape[1])


def folds_not_averaged__by_data_sets(*problem):
    return _answer(*problem, over_folds=lambda errors: errors.sum(axis=1) / len(errors))


def folds_not_averaged__last_only(*problem):
    return _answer(*problem, over_folds=lambda errors: errors[:, -1])


def folds_carried_over(*problem):
    """앞 자료의 바깥 오차가 다음 자료의 중첩 교차검증 값에 섞인 것 같습니다.
    중첩 교차검증 값은 자료마다 그 자료의 바깥 오차 k개만으로 구합니다."""
    return _answer(*problem, over_folds=lambda errors: errors.mean(axis=1).cumsum())


def folds_carried_over__in_a_list(*problem):
    def over_folds(errors):
        return errors.mean(axis=1).cumsum() / np.arange(1, len(errors) + 1)

    return _answer(*problem, over_folds=over_folds)


def largest_for_least(*problem):
    """값이 가장 큰 후보를 고른 것 같습니다.
    표의 값은 오차이므로 가장 작은 후보를 고릅니다."""
    return _answer(*problem, flat_best=lambda e: _first(-e), inner_best=lambda e: _first(-e))


def largest_for_least__inside(*problem):
    return _answer(*problem, inner_best=lambda errors: _first(-errors))


def averages_before_picking(*problem):
    """자료 R개의 표를 먼저 평균 내고 나서 후보를 고른 것 같습니다.
    고르기는 자료 하나만 보고 하는 일입니다. 자료마다 고르고 차를 구한 뒤에 평균 내세요."""
    return _answer(*(table.mean(axis=0, keepdims=True) for table in problem))


def averages_before_picking__flat_only(cv, inner, outer, true):
    return _answer(cv.mean(axis=0, keepdims=True), inner, outer, true)


def every_pick_on_every_row(*problem):
    """자료마다 고른 자리를 다른 자료의 참 오차에서도 읽은 것 같습니다.
    자료 r에서 고른 후보의 참 오차는 true_errors의 r번 행에서만 읽습니다.
    if `[:,`: 행을 :로 두고 열에 번호 배열을 주면 모양이 (R, R)이 됩니다."""
    return _answer(*problem, truth=lambda true, picks: true[:, picks])


def absolute_gaps(*problem):
    """차의 부호를 버리고 크기만 쓴 것 같습니다.
    위로 치우쳤는지 아래로 치우쳤는지가 답의 일부입니다. 부호를 그대로 두고 평균 내세요."""
    return _answer(*problem, gap=lambda value, base: np.abs(value - base))


def absolute_gaps__of_the_means(*problem):
    return np.abs(_answer(*problem))


def sign_reversed(*problem):
    """기준에서 추정값을 뺀 것 같습니다.
    추정값에서 기준을 뺍니다. 오차를 실제보다 작게 보면 음수가 나와야 합니다."""
    return _answer(*problem, gap=lambda value, base: base - value)


def nothing_subtracted(*problem):
    """두 추정값의 평균을 그대로 돌려준 것 같습니다.
    각각에서 기준, 곧 보통 교차검증이 고른 후보의 참 오차를 빼세요."""
    return _answer(*problem, truth=lambda true, picks: 0)


def not_averaged(*problem):
    """자료 R개의 차를 평균 내지 않은 것 같습니다.
    자료마다 구한 차를 모두 더한 뒤 R로 나눠 실수 하나로 만드세요."""
    return _answer(*problem, average=np.sum)


def not_averaged__arrays(*problem):
    return _answer(*problem, average=np.array)


def not_averaged__first_only(*problem):
    return _answer(*problem, average=lambda gaps: gaps[0])


def not_averaged__last_only(*problem):
    return _answer(*problem, average=lambda gaps: gaps[-1])


def last_of_tied(*problem):
    """동점일 때 뒤의 후보를 고른 것 같습니다.
    번호가 가장 작은 후보를 고릅니다.
    if `<=`: <=로 견주면 값이 같을 때도 뒤의 후보로 바뀝니다."""
    return _answer(*problem, flat_best=_last, inner_best=_last)


def last_of_tied__inside(*problem):
    return _answer(*problem, inner_best=_last)


def last_of_tied__flat(*problem):
    return _answer(*problem, flat_best=_last)


def keeps_all_tied(cv, inner, outer, true):
    """동점인 후보를 모두 평균에 넣은 것 같습니다.
    동점이면 번호가 가장 작은 후보 하나만 고릅니다.
    if `==`: 최솟값과 ==로 견주면 여러 자리가 걸립니다."""

    def truth(true, picks):
        return true[cv == cv.min(axis=1, keepdims=True)].mean()

    def read(inner, outer, picks):
        return np.full(picks.shape, outer[inner == inner.min(axis=2, keepdims=True)].mean())

    return _answer(cv, inner, outer, true, truth=truth, read=read)
