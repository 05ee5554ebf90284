import numpy as np


def _classes(y, shuffle, labels=None):
    labels = np.unique(y) if labels is None else labels
    return [shuffle(np.flatnonzero(y == label)) for label in labels]


def _dealt(classes, k):
    rows = [row for members in classes for row in members]
    return [rows[fold::k] for fold in range(k)]


def _each_cut(classes, k, cut=np.array_split):
    pieces = [cut(members, k) for members in classes]
    return [[row for piece in pieces for row in piece[fold]] for fold in range(k)]


def uneven_sizes(y, k, rng):
    """갈래마다 보면 고르지만, 남는 행이 일부 겹에 몰렸습니다.
    갈래마다 따로 k조각을 내면 여러 갈래의 남는 행이 같은 겹에 쌓입니다. 앞 갈래가 멈춘 겹의 다음 겹부터 이어서 나눠 주세요."""
    return _each_cut(_classes(y, rng.permutation), k)


def uneven_sizes__each_class_starts_anywhere(y, k, rng):
    def cut(members, k):
        pieces = np.array_split(members, k)
        return [pieces[i] for i in rng.permutation(k)]

    return _each_cut(_classes(y, rng.permutation), k, cut)


def uneven_classes(y, k, rng):
    """한 갈래의 행이 겹에 고르게 퍼지지 않았습니다.
    갈래마다 그 갈래의 행을 따로 모아, 카드를 돌리듯 겹마다 하나씩 나눠 주세요."""
    return np.array_split(rng.permutation(len(y)), k)


def uneven_classes__shuffled_after_sorting(y, k, rng):
    return _dealt([rng.permutation(np.argsort(y))], k)


def cut_into_runs(y, k, rng):
    """갈래 순서로 늘어놓은 행을 k토막으로 자른 것 같습니다.
    그러면 한 겹에 한 갈래가 몰립니다. 토막을 내지 말고 겹마다 하나씩 돌아가며 나눠 주세요."""
    return np.array_split(np.concatenate(_classes(y, rng.permutation)), k)


def remainder_in_one_fold(y, k, rng):
    """갈래마다 남는 행을 한 겹에 몰아준 것 같습니다.
    남는 행이 둘 이상이면 그 겹만 커집니다. 서로 다른 겹에 하나씩 나눠 주세요."""

    def cut(members, k):
        return np.split(members, np.arange(1, k) * (len(members) // k))

    return _each_cut(_classes(y, rng.permutation), k, cut)


def remainder_dropped(y, k, rng):
    """갈래의 행 수를 k로 나눈 나머지만큼의 행을 버린 것 같습니다.
    그러면 행이 k개보다 적은 갈래는 통째로 사라집니다. 남는 행도 여러 겹에 하나씩 나눠 주세요."""
    return _dealt([rows[: len(rows) // k * k] for rows in _classes(y, rng.permutation)], k)


def labels_count_from_zero(y, k, rng):
    """갈래가 0과 1뿐이라고, 또는 0, 1, 2, …라고 본 것 같습니다.
    갈래의 번호는 아무 정수나 될 수 있습니다. np.unique(y)로 실제로 있는 갈래를 얻으세요."""
    return _dealt(_classes(y, rng.permutation, [0, 1]), k)


def labels_count_from_zero__as_many_as_there_are(y, k, rng):
    return _dealt(_classes(y, rng.permutation, range(len(np.unique(y)))), k)


def labels_count_from_zero__up_to_the_largest(y, k, rng):
    return _dealt(_classes(y, rng.permutation, [c for c in np.unique(y) if c >= 0]), k)


def repeated_rows(y, k, rng):
    """같은 행 번호가 여러 번 나옵니다.
    갈래 안에서 몇 번째인지를 y에서의 행 번호 대신 쓰지 않았는지, 이미 뽑은 행을 또 뽑지 않았는지 보세요. 갈래의 행 번호 자체를 한 번 섞어 나눠야 합니다."""
    return _dealt(_classes(y, lambda rows: rng.permutation(len(rows))), k)


def repeated_rows__drawn_with_replacement(y, k, rng):
    return _dealt(_classes(y, lambda rows: rng.choice(rows, len(rows))), k)


def floats_for_rows(y, k, rng):
    """행 번호가 실수(float)로 바뀌었습니다.
    빈 리스트나 np.array([])를 정수 배열과 이어 붙이면 실수 배열이 됩니다. 파이썬 리스트에 모으거나 dtype=int를 주세요."""
    return [np.append([], fold) for fold in _dealt(_classes(y, rng.permutation), k)]


def train_test_pairs(y, k, rng):
    """겹마다 (학습 행, 시험 행)의 쌍을 돌려준 것 같습니다.
    scikit-learn의 StratifiedKFold와 달리 여기서는 겹마다 시험 행만 돌려줍니다."""
    folds = _dealt(_classes(y, rng.permutation), k)
    return [(np.setdiff1d(np.arange(len(y)), fold), fold) for fold in folds]


def not_shuffled(y, k, rng):
    """갈래 안의 행을 섞지 않고 순서대로 나눈 것 같습니다.
    겹이나 갈래의 순서만 섞어서는 한 겹에 묶이는 행이 그대로입니다. 갈래마다 행 번호를 rng.permutation으로 섞고, 그 돌려준 값을 받아 쓰세요."""
    return _dealt([np.argsort(y, kind="stable")], k)


def not_shuffled__classes_only(y, k, rng):
    return _dealt(_classes(y, np.sort, rng.permutation(np.unique(y))), k)


def classes_in_step(y, k, rng):
    """갈래가 다른 행끼리, 늘 만나던 짝이 다시 만납니다.
    여러 갈래에 같은 순열이나 같은 시드를 쓰거나, 드문 갈래를 섞지 않으면 이렇게 됩니다. 갈래마다 빠짐없이 rng에서 새로 뽑아 섞으세요."""
    order = rng.permutation(len(y))
    return _dealt(_classes(y, lambda rows: rows[order[order < len(rows)]]), k)


def classes_in_step__same_seed(y, k, rng):
    seed = rng.integers(2**32)
    return _dealt(_classes(y, lambda rows: np.random.default_rng(seed).permutation(rows)), k)


def classes_in_step__rare_class_not_shuffled(y, k, rng):
    return _dealt(_classes(y, lambda rows: rng.permutation(rows) if len(rows) > k else rows), k)


def biased_shuffle(y, k, rng):
    """무작위이기는 하지만 같은 갈래의 행이 똑같이 다뤄지지 않습니다.
    일부만 섞거나, 돌리기만 하거나, 자리마다 아무 자리와 맞바꾸는 식으로는 고르게 섞이지 않습니다. 갈래마다 모든 행을 rng.permutation으로 섞으세요."""

    def shuffle(rows):
        for i, j in enumerate(rng.integers(0, len(rows), len(rows))):
            rows[i], rows[j] = rows[j], rows[i]
        return rows

    return _dealt(_classes(y, shuffle), k)


def biased_shuffle__last_class_only(y, k, rng):
    classes = _classes(y, np.sort)
    return _dealt([*classes[:-1], rng.permutation(classes[-1])], k)


def ignores_rng(y, k, rng):
    """인자로 받은 rng가 아닌 곳에서 난수를 뽑은 것 같습니다.
    np.random.permutation 대신 rng.permutation을 쓰세요. 그래야 같은 나누기를 다시 만들 수 있습니다."""
    return _dealt(_classes(y, np.random.permutation), k)


def fixed_seed(y, k, rng):
    """함수 안에서 시드를 고정한 것 같습니다.
    그러면 몇 번을 불러도 같은 나누기만 나옵니다. 생성기를 새로 만들지 말고 인자로 받은 rng를 쓰세요."""
    return _dealt(_classes(y, np.random.default_rng(42).permutation), k)
