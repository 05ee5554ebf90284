import numpy as np

CONCEPT = ["group_torn", "ids_for_rows"]
EDGES = [
    "ids_count_from_zero",
    "rows_of_a_group_adjacent",
    "remainder_dropped",
    "uneven_groups__remainder_in_the_last",
    "uneven_groups__sizes_rounded_up",
    "needs_equal_folds",
]


def _rows_of(groups, ids):
    # Several times as fast as np.isin on so few rows.
    ids = set(np.asarray(ids).tolist())
    return [row for row, group in enumerate(groups.tolist()) if group in ids]


def _split(groups, k, order, cut=np.array_split):
    return [_rows_of(groups, part) for part in cut(order, k)]


def _shuffled(groups, rng):
    return rng.permutation(np.unique(groups))


def _dealt(order, k):
    return [order[fold::k] for fold in range(k)]


def _to_the_lightest(groups, k, order):
    folds = [[] for _ in range(k)]
    for group in order:
        min(folds, key=len).extend(np.flatnonzero(groups == group))
    return folds


def group_torn(groups, k, rng):
    """한 개체의 행이 여러 겹에 흩어졌습니다.
    그러면 시험지에 나올 사람을 학습에서 미리 봅니다. 서로 다른 개체 번호를 먼저 k묶음으로 나누고, 묶음마다 그 개체들의 행을 모두 모으세요."""
    return np.array_split(rng.permutation(len(groups)), k)


def group_torn__rows_sorted_by_group_then_cut(groups, k, rng):
    rows = [np.flatnonzero(groups == group) for group in _shuffled(groups, rng)]
    return np.array_split(np.concatenate(rows), k)


def repeated_rows(groups, k, rng):
    """같은 행이 여러 번 나옵니다.
    개체 하나는 꼭 한 겹에, 그 행은 한 번씩만 들어가야 합니다.
    if `choice`: choice는 따로 말하지 않으면 뽑은 것을 또 뽑고, 앞선 호출에서 뽑은 것도 기억하지 않습니다.
    if `integers`: integers는 같은 수를 또 뽑을 수 있습니다.
    if `[[]]`: [[]] * k는 리스트 k개가 아니라 같은 리스트 하나를 k번 가리킵니다."""
    return _split(groups, k, rng.permutation(groups))


def repeated_rows__drawn_with_replacement(groups, k, rng):
    return _split(groups, k, rng.choice(np.unique(groups), len(np.unique(groups))))


def ids_for_rows(groups, k, rng):
    """겹에 행 번호가 아니라 개체 번호를 담은 것 같습니다.
    개체를 나눈 뒤에 한 단계가 더 있습니다. 겹마다 그 개체들에서 나온 행의 번호를 모으세요."""
    return np.array_split(_shuffled(groups, rng), k)


def ids_for_rows__one_for_each_row(groups, k, rng):
    return [groups[fold] for fold in _split(groups, k, _shuffled(groups, rng))]


def masks_for_rows(groups, k, rng):
    """겹마다 참·거짓 배열을 돌려줬습니다.
    필요한 것은 참인 자리의 번호입니다."""
    return [np.isin(groups, part) for part in np.array_split(_shuffled(groups, rng), k)]


def floats_for_rows(groups, k, rng):
    """행 번호가 실수(float)로 바뀌었습니다.
    겹에는 정수인 행 번호를 담아야 합니다.
    if `[]`: 빈 리스트나 np.array([])에 정수 배열을 이어 붙이면 실수 배열이 됩니다."""
    return [np.append([], fold) for fold in _split(groups, k, _shuffled(groups, rng))]


def train_test_pairs(groups, k, rng):
    """겹마다 (학습 행, 시험 행)의 쌍을 돌려준 것 같습니다.
    scikit-learn의 GroupKFold와 달리 여기서는 겹마다 시험 행만 돌려줍니다."""
    folds = _split(groups, k, _shuffled(groups, rng))
    return [(np.setdiff1d(np.arange(len(groups)), fold), fold) for fold in folds]


def ids_count_from_zero(groups, k, rng):
    """개체 번호가 0, 1, 2, …라고 본 것 같습니다.
    번호는 아무 정수나 될 수 있습니다. groups에 실제로 있는 번호로 행을 찾으세요."""
    return _split(groups, k, rng.permutation(len(np.unique(groups))))


def ids_count_from_zero__up_to_the_largest(groups, k, rng):
    return _split(groups, k, rng.permutation(groups.max() + 1))


def rows_of_a_group_adjacent(groups, k, rng):
    """한 개체의 행이 서로 붙어 있다고 본 것 같습니다.
    떨어져 있어도 번호가 같으면 같은 개체입니다. 자리가 아니라 번호로 행을 모으세요."""
    runs = np.cumsum(np.append(0, groups[1:] != groups[:-1]))
    return _split(runs, k, _shuffled(runs, rng))


def remainder_dropped(groups, k, rng):
    """개체의 수를 k로 나눈 나머지만큼의 개체를 버린 것 같습니다.
    남는 개체도 여러 겹에 하나씩 나눠 주세요."""
    order = _shuffled(groups, rng)
    return _split(groups, k, order[: len(order) // k * k])


def uneven_groups(groups, k, rng):
    """겹에 든 개체의 수가 고르지 않습니다.
    맞출 것은 행의 수가 아니라 개체의 수이고, 그 차이는 1 이하여야 합니다. 똑같이 나누고 남는 개체는 서로 다른 겹에 하나씩 들어갑니다.
    if `integers`: 개체마다 겹을 따로 뽑으면 개체의 수가 운에 따라 달라집니다."""
    return _to_the_lightest(groups, k, _shuffled(groups, rng))


def uneven_groups__remainder_in_the_last(groups, k, rng):
    order = _shuffled(groups, rng)
    return _split(groups, np.arange(1, k) * (len(order) // k), order, np.split)


def uneven_groups__each_drawn_alone(groups, k, rng):
    ids = np.unique(groups)
    owner = rng.integers(0, k, len(ids))
    return [_rows_of(groups, ids[owner == fold]) for fold in range(k)]


def uneven_groups__sizes_rounded_up(groups, k, rng):
    order = _shuffled(groups, rng)
    return _split(groups, np.arange(1, k) * -(-len(order) // k), order, np.split)


def needs_equal_folds(groups, k, rng):
    """개체의 수가 k로 나누어떨어지지 않으면 오류가 납니다.
    그때도 남는 개체를 여러 겹에 하나씩 나눠 주어 k개의 겹을 만들어야 합니다.
    if `np.split`: np.split은 똑같은 크기로만 자릅니다."""
    return _split(groups, k, _shuffled(groups, rng), np.split)


def not_shuffled(groups, k, rng):
    """개체를 섞지 않고 순서대로 나눈 것 같습니다.
    그러면 늘 같은 개체끼리 한 겹에 들어갑니다. 나누기 전에 개체를 rng로 섞으세요.
    if `permutation`: permutation은 원본을 그대로 두고 섞은 사본을 돌려줍니다. 그 값을 받아 쓰고 있는지 보세요.
    if `unique`: np.unique는 정렬해서 돌려주므로 그보다 먼저 섞은 것은 사라집니다."""
    return _split(groups, k, np.unique(groups))


def not_shuffled__sorted_again(groups, k, rng):
    return _split(groups, k, np.unique(rng.permutation(groups)), _dealt)


def biased_shuffle(groups, k, rng):
    """무작위이기는 하지만 어떤 나누기가 다른 것보다 자주 나옵니다.
    행이 많든 적든 모든 개체를 똑같이 섞어야 합니다. 행을 섞어 나온 순서나 개체의 크기를 쓰거나, 일부만 섞으면 치우칩니다."""
    return _split(groups, k, list(dict.fromkeys(rng.permutation(groups))), _dealt)


def biased_shuffle__largest_first(groups, k, rng):
    order = sorted(_shuffled(groups, rng), key=lambda group: -np.sum(groups == group))
    return _split(groups, k, order, _dealt)


def biased_shuffle__swapped_with_any_position(groups, k, rng):
    order = np.unique(groups).tolist()
    for i, j in enumerate(rng.integers(0, len(order), len(order))):
        order[i], order[j] = order[j], order[i]
    owner = {group: place % k for place, group in enumerate(order)}
    return [[i for i, group in enumerate(groups.tolist()) if owner[group] == f] for f in range(k)]


def ignores_rng(groups, k, rng):
    """인자로 받은 rng가 아닌 곳에서 난수를 뽑은 것 같습니다.
    rng의 상태가 같으면 답도 같도록 난수는 rng에서만 뽑으세요.
    if `np.random.`: np.random의 함수나 새로 만든 생성기는 rng와 상관없이 움직입니다."""
    return _split(groups, k, _shuffled(groups, np.random))


def fixed_seed(groups, k, rng):
    """섞여는 있지만 rng의 상태가 달라도 늘 같은 나누기가 나옵니다.
    시드나 순서를 함수 안에서 정하지 말고 인자로 받은 rng로 섞으세요."""
    return _split(groups, k, _shuffled(groups, np.random.default_rng(42)))


def missing_rows(groups, k, rng):
    """어느 겹에도 들어가지 않는 행이 있습니다.
    0번부터 n−1번까지 모든 행이 꼭 한 겹에 들어가야 합니다."""
    return [fold[:-1] for fold in _split(groups, k, _shuffled(groups, rng))]


def no_such_row(groups, k, rng):
    """없는 행의 번호가 겹에 들어 있습니다.
    행 번호는 0부터 n−1까지입니다."""
    return [np.add(fold, 1) for fold in _split(groups, k, _shuffled(groups, rng))]


def fold_count(groups, k, rng):
    """겹의 수가 k와 다릅니다.
    k는 겹 하나의 크기가 아니라 겹의 수입니다. 꼭 k개를 돌려주세요."""
    return [_rows_of(groups, [group]) for group in _shuffled(groups, rng)]
