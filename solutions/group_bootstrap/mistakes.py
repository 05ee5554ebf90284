import numpy as np

CONCEPT = ["draws_rows", "repeats_dropped", "every_group_once", "group_not_whole"]
EDGES = [
    "ids_counted_from_zero",
    "joins_no_arrays",
    "draws_not_independent",
    "rows_of_a_group_adjacent",
]


def _rows_of(groups, drawn):
    return np.nonzero(np.asarray(drawn)[:, None] == groups)[1]


def _bootstrap(groups, rng, *, drawn=None, rows=_rows_of):
    drawn = _draw(groups, rng) if drawn is None else drawn
    return rows(groups, drawn), np.flatnonzero((np.asarray(drawn)[:, None] != groups).all(axis=0))


def _draw(groups, rng, size=None):
    ids = np.unique(groups)
    return rng.choice(ids, len(ids) if size is None else size)


def _others(groups, rows):
    return np.setdiff1d(np.arange(len(groups)), rows)


def draws_rows(groups, rng):
    """개체가 아니라 행을 하나씩 뽑은 것 같습니다.
    그러면 한 개체의 행이 sample과 그 밖으로 갈립니다. 개체 번호를 뽑고, 뽑힌 개체의 행을 모두 넣으세요."""
    sample = rng.integers(0, len(groups), len(groups))
    return sample, _others(groups, sample)


def draws_rows__oob_by_group(groups, rng):
    sample, _ = draws_rows(groups, rng)
    return sample, np.flatnonzero(~np.isin(groups, groups[sample]))


def repeats_dropped(groups, rng):
    """같은 개체가 sample에 두 번 들어가는 일이 없습니다.
    되돌려 놓으며 G번 뽑고, 뽑힌 횟수만큼 그 개체의 행을 넣으세요.
    if `isin`: np.isin은 뽑혔는지만 알려 주고 몇 번인지는 알려 주지 않습니다."""
    return _bootstrap(groups, rng, drawn=np.unique(_draw(groups, rng)))


def draws_once_per_row(groups, rng):
    """개체를 행의 수 n번만큼 뽑은 것 같습니다.
    뽑는 횟수는 서로 다른 개체의 수 G입니다.
    if `len(groups)`: len(groups)는 행의 수입니다."""
    return _bootstrap(groups, rng, drawn=_draw(groups, rng, len(groups)))


def draws_once_per_row__from_rows(groups, rng):
    return _bootstrap(groups, rng, drawn=rng.choice(groups, len(groups)))


def fills_n_rows(groups, rng):
    """sample의 길이를 n에 맞추려 한 것 같습니다.
    정해진 것은 길이가 아니라 뽑는 횟수 G입니다. 개체의 크기가 다르면 길이는 뽑을 때마다 달라집니다."""
    drawn = []
    while len(_rows_of(groups, drawn)) < len(groups):
        drawn.extend(_draw(groups, rng, 1))
    return _bootstrap(groups, rng, drawn=drawn)


def fills_n_rows__cut_short(groups, rng):
    sample, oob = _bootstrap(groups, rng)
    return sample[: len(groups)], oob


def every_group_once(groups, rng):
    """모든 개체가 늘 꼭 한 번씩 뽑힙니다.
    뽑은 개체를 되돌려 놓으며 G번 뽑아야 안 본 행이 남습니다.
    if `replace=False`: replace=False는 뽑은 것을 되돌려 놓지 않습니다.
    if `permutation`: permutation은 순서만 바꿉니다."""
    return _bootstrap(groups, rng, drawn=rng.permutation(np.unique(groups)))


def favours_large_groups(groups, rng):
    """행이 많은 개체일수록 자주 뽑힙니다.
    어느 개체나 뽑힐 확률은 1/G입니다. 행이 아니라 서로 다른 개체의 목록에서 뽑으세요."""
    return _bootstrap(groups, rng, drawn=rng.choice(groups, len(set(groups))))


def group_never_drawn(groups, rng):
    """아무리 뽑아도 나오지 않는 개체가 있습니다.
    첫 개체부터 마지막 개체까지 모두 1/G의 확률로 뽑혀야 합니다.
    if `integers`: rng.integers(a, b)는 a부터 b−1까지를 뽑습니다."""
    ids = np.unique(groups)
    return _bootstrap(groups, rng, drawn=ids[rng.integers(0, max(len(ids) - 1, 1), len(ids))])


def draws_not_independent(groups, rng):
    """개체끼리는 공평하지만, G번을 독립으로 뽑았을 때와 분포가 다릅니다.
    oob가 비었다고 다시 뽑거나 앞의 결과를 보고 다음 개체를 정하면 그렇게 됩니다. 한 번 뽑은 결과를 그대로 쓰세요."""
    while True:
        sample, oob = _bootstrap(groups, rng)
        if len(oob) or len(set(groups)) == 1:
            return sample, oob


def ids_counted_from_zero(groups, rng):
    """개체 번호가 0부터 G−1까지라고 본 것 같습니다.
    번호는 아무 정수입니다. groups에 실제로 있는 번호 가운데에서 뽑으세요."""
    count = len(set(groups))
    return _bootstrap(groups, rng, drawn=rng.integers(0, count, count))


def returns_group_ids(groups, rng):
    """행 번호가 아니라 개체 번호를 돌려준 것 같습니다.
    sample과 oob 모두 그 개체들에 속한 행의 번호를 담습니다."""
    drawn = _draw(groups, rng)
    return drawn, np.setdiff1d(groups, drawn)


def returns_group_ids__one_per_row(groups, rng):
    return [groups[rows] for rows in _bootstrap(groups, rng)]


def returns_group_ids__oob_only(groups, rng):
    sample, oob = _bootstrap(groups, rng)
    return sample, np.unique(groups[oob])


def one_row_per_group(groups, rng):
    """뽑힌 개체마다 행을 하나만 넣은 것 같습니다.
    뽑힌 개체의 행은 모두 sample에 들어갑니다."""
    return _bootstrap(groups, rng, rows=lambda _, drawn: [np.argmax(groups == g) for g in drawn])


def oob_mixes_ids_and_rows(groups, rng):
    """행 번호에서 뽑힌 개체 번호를 빼서 oob를 만든 것 같습니다.
    개체 번호와 행 번호는 다른 것입니다. 전체 행 번호에서 sample에 든 행 번호를 빼세요."""
    drawn = _draw(groups, rng)
    return _rows_of(groups, drawn), _others(groups, drawn)


def pair_swapped(groups, rng):
    """sample과 oob의 순서를 바꿔 돌려준 것 같습니다.
    뽑힌 행이 먼저이고 안 본 행이 나중입니다."""
    return _bootstrap(groups, rng)[::-1]


def mask_for_rows(groups, rng):
    """행 번호 대신 참·거짓 배열을 돌려준 것 같습니다.
    필요한 것은 참인 자리의 번호입니다."""
    drawn = _draw(groups, rng)
    return _rows_of(groups, drawn), ~np.isin(groups, drawn)


def rows_left_nested(groups, rng):
    """배열 안에 배열을 담아 돌려준 것 같습니다.
    sample과 oob는 행 번호를 1차원으로 늘어놓은 배열입니다.
    if `where`: np.where(조건)은 배열이 아니라 배열을 담은 튜플을 줍니다."""
    return _bootstrap(groups, rng, rows=lambda _, drawn: [_rows_of(groups, [g]) for g in drawn])


def rows_not_integers(groups, rng):
    """행 번호가 정수가 아닙니다.
    sample과 oob에는 정수인 행 번호를 담아야 합니다.
    if `np.array([])`: np.array([])는 실수 배열이라 여기에 이어 붙이면 모두 실수가 됩니다."""
    sample, oob = _bootstrap(groups, rng)
    return np.append([], sample), oob


def joins_no_arrays(groups, rng):
    """모든 개체가 뽑혀 oob가 비는 경우에 오류가 납니다.
    그때는 oob로 빈 배열을 돌려주세요.
    if `concatenate`: np.concatenate는 빈 리스트를 받지 못합니다."""
    sample, oob = _bootstrap(groups, rng)
    return sample, np.concatenate([[row] for row in oob])


def ignores_rng(groups, rng):
    """인자로 받은 rng가 아닌 곳에서 난수를 뽑은 것 같습니다.
    rng의 상태가 같으면 답도 같도록 난수는 rng에서만 뽑으세요.
    if `np.random.`: np.random의 함수나 새로 만든 생성기는 rng와 상관없이 움직입니다."""
    return _bootstrap(groups, np.random)


def same_sample_every_time(groups, rng):
    """rng와 상관없이 늘 같은 표본을 돌려줍니다.
    그러면 숲의 나무가 모두 같아집니다. 인자로 받은 rng에서 뽑으세요."""
    return _bootstrap(groups, np.random.default_rng(42))


def group_not_whole(groups, rng):
    """한 개체의 행이 sample에 서로 다른 횟수로 들어갑니다.
    뽑는 단위는 개체입니다. 뽑힌 개체의 행은 모두, 그 개체가 뽑힌 횟수만큼 들어가야 합니다."""
    drawn = _draw(groups, rng)
    members = [np.flatnonzero(groups == group) for group in drawn]
    sample = np.concatenate([rng.choice(rows, len(rows)) for rows in members])
    return sample, _bootstrap(groups, rng, drawn=drawn)[1]


def group_draw_count(groups, rng):
    """sample에 든 개체를 겹친 것까지 세면 G개가 아닙니다.
    서로 다른 개체가 G개이면 꼭 G번 뽑고, 뽑을 때마다 그 개체의 행을 넣습니다."""
    return _bootstrap(groups, rng, drawn=_draw(groups, rng, 3 * len(groups) + 1))


def oob_leaks(groups, rng):
    """뽑힌 개체의 행이 oob에도 들어 있습니다.
    oob에는 sample에 한 번도 들어가지 않은 개체의 행만 담습니다."""
    sample, _ = _bootstrap(groups, rng)
    return sample, np.unique(sample)


def oob_not_the_rest(groups, rng):
    """oob에 빠진 행이나 여러 번 든 행이 있습니다.
    뽑히지 않은 개체의 모든 행이 한 번씩 들어가야 합니다."""
    sample, oob = _bootstrap(groups, rng)
    return sample, oob[np.unique(groups[oob], return_index=True)[1]]


def rows_of_a_group_adjacent(groups, rng):
    """한 개체의 행이 서로 붙어 있다고 본 것 같습니다.
    떨어져 있어도 번호가 같으면 같은 개체입니다. 자리가 아니라 번호로 행을 모으세요."""
    return _bootstrap(np.sort(groups), rng)
