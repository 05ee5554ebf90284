import numpy as np


def _first(errors):
    return errors.argmin(axis=-1)


def _last(errors):
    return errors.shape[-1] - 1 - errors[..., ::-1].argmin(axis=-1)


def _read(errors, picked_by, best=_first):
    picks = best(np.broadcast_to(picked_by, errors.shape))
    return np.take_along_axis(errors, picks[..., None], axis=-1)[..., 0]


def _gaps(cv, inner, outer, true, *, flat=None, nested=None, truth=None, average=np.mean):
    flat = cv.min(axis=1) if flat is None else flat
    nested = _read(outer, inner) if nested is None else nested
    truth = _read(true, cv) if truth is None else truth
    return average(flat - truth), average(nested.mean(axis=1) - truth)


def truth_of_the_best(cv, inner, outer, true):
    """참 오차의 최솟값을 기준으로 삼은 것 같습니다.
    실제로 쓰게 되는 것은 보통 교차검증이 고른 후보입니다. cv_errors로 고른 자리의 참 오차를 읽으세요."""
    return _gaps(cv, inner, outer, true, truth=true.min(axis=1))


def truth_averaged_over_candidates(cv, inner, outer, true):
    """모든 후보의 참 오차를 평균 내어 기준으로 삼은 것 같습니다.
    기준은 그 자료에서 보통 교차검증이 고른 후보 하나의 참 오차입니다."""
    return _gaps(cv, inner, outer, true, truth=true.mean(axis=1))


def truth_of_inner_picks(cv, inner, outer, true):
    """중첩 교차검증 값을 안쪽에서 고른 후보의 참 오차와 견준 것 같습니다.
    기준은 두 차에서 같습니다. 보통 교차검증이 고른 후보의 참 오차입니다."""
    truth = np.take_along_axis(true, _first(inner), axis=1).mean(axis=1)
    return _gaps(cv, inner, outer, true)[0], _gaps(cv, inner, outer, true, truth=truth)[1]


def picks_on_outer_fold(cv, inner, outer, true):
    """바깥 오차를 보고 후보를 고른 것 같습니다.
    고르는 데 쓴 값을 보고하면 다시 실제보다 좋게 나옵니다. inner_errors로 고르고 outer_errors에서는 읽기만 하세요."""
    return _gaps(cv, inner, outer, true, nested=outer.min(axis=2))


def picks_on_outer_fold__one_for_all(cv, inner, outer, true):
    return _gaps(cv, inner, outer, true, nested=_read(outer, outer.mean(axis=1, keepdims=True)))


def reports_inner_error(cv, inner, outer, true):
    """안쪽 교차검증 값을 중첩 교차검증 값으로 쓴 것 같습니다.
    inner_errors는 고르는 데에만 씁니다. 고른 자리의 값은 outer_errors에서 읽으세요."""
    return _gaps(cv, inner, outer, true, nested=inner.min(axis=2))


def reports_inner_error__tables_swapped(cv, inner, outer, true):
    return _gaps(cv, outer, inner, true)


def one_pick_for_all_folds(cv, inner, outer, true):
    """모든 바깥 겹에 같은 후보를 쓴 것 같습니다.
    그 후보를 고르는 데에는 바깥 시험 행도 쓰였습니다. 바깥 겹마다 그 겹의 안쪽 값만으로 따로 고르세요."""
    return _gaps(cv, inner, outer, true, nested=_read(outer, inner.mean(axis=1, keepdims=True)))


def one_pick_for_all_folds__the_flat_one(cv, inner, outer, true):
    return _gaps(cv, inner, outer, true, nested=_read(outer, cv[:, None]))


def averages_before_picking(cv, inner, outer, true):
    """자료 R개의 표를 먼저 평균 내고 나서 후보를 고른 것 같습니다.
    고르기는 자료 하나만 보고 하는 일입니다. 자료마다 고르고 차를 구한 뒤에 평균 내세요."""
    return _gaps(*(table.mean(axis=0, keepdims=True) for table in (cv, inner, outer, true)))


def averages_before_picking__flat_only(cv, inner, outer, true):
    return _gaps(cv.mean(axis=0, keepdims=True), inner, outer, true)


def every_pick_on_every_row(cv, inner, outer, true):
    """자료마다 고른 자리를 다른 자료의 참 오차에서도 읽은 것 같습니다.
    true_errors[:, picks]는 모양이 (R, R)입니다. true_errors[np.arange(R), picks]처럼 행 번호도 짝지어 주세요."""
    return _gaps(cv, inner, outer, true, truth=true[:, _first(cv)])


def absolute_gaps(cv, inner, outer, true):
    """차에 절댓값을 씌운 것 같습니다.
    위로 치우쳤는지 아래로 치우쳤는지가 답의 일부입니다. 부호를 그대로 두고 평균 내세요."""
    return _gaps(cv, inner, outer, true, average=lambda gaps: np.abs(gaps).mean())


def absolute_gaps__of_the_means(cv, inner, outer, true):
    return np.abs(_gaps(cv, inner, outer, true))


def nothing_subtracted(cv, inner, outer, true):
    """두 추정값의 평균을 그대로 돌려준 것 같습니다.
    각각에서 기준, 곧 보통 교차검증이 고른 후보의 참 오차를 빼세요."""
    return _gaps(cv, inner, outer, true, truth=0)


def not_averaged(cv, inner, outer, true):
    """자료 R개의 차를 평균 내지 않은 것 같습니다.
    자료마다 구한 차를 모두 더한 뒤 R로 나눠 실수 하나로 만드세요."""
    return _gaps(cv, inner, outer, true, average=np.sum)


def not_averaged__arrays(cv, inner, outer, true):
    return _gaps(cv, inner, outer, true, average=np.array)


def not_averaged__first_only(cv, inner, outer, true):
    return _gaps(cv, inner, outer, true, average=lambda gaps: gaps[0])


def not_averaged__last_only(cv, inner, outer, true):
    return _gaps(cv, inner, outer, true, average=lambda gaps: gaps[-1])


def last_of_tied(cv, inner, outer, true):
    """동점일 때 뒤의 후보를 고른 것 같습니다.
    번호가 가장 작은 후보를 고릅니다. 반복문으로 찾는다면 <=가 아니라 <일 때만 바꾸세요."""
    return _gaps(*(table[..., ::-1] for table in (cv, inner, outer, true)))


def last_of_tied__inside(cv, inner, outer, true):
    return _gaps(cv, inner, outer, true, nested=_read(outer, inner, _last))


def last_of_tied__flat(cv, inner, outer, true):
    return _gaps(cv, inner, outer, true, truth=_read(true, cv, _last))


def keeps_all_tied(cv, inner, outer, true):
    """동점인 후보를 모두 평균에 넣은 것 같습니다.
    최솟값과 ==로 견주면 여러 자리가 걸립니다. np.argmin으로 맨 앞의 한 자리만 고르세요."""
    truth = true[cv == cv.min(axis=1, keepdims=True)].mean()
    nested = outer[inner == inner.min(axis=2, keepdims=True)].mean()
    return cv.min(axis=1).mean() - truth, nested - truth
