import numpy as np

CONCEPT = ["uneven_classes"]
EDGES = [
    "uneven_sizes",
    "remainder_in_one_fold",
    "remainder_dropped",
    "labels_count_from_zero",
    "needs_equal_folds",
    "classes_in_step__rare_class_not_shuffled",
]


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
    겹의 전체 크기도 차이가 1 이하여야 합니다. 한 갈래의 남는 행은 앞선 모든 갈래에서 행을 덜 받은 겹부터 받아야 합니다.
    if `array_split`: array_split은 남는 행을 늘 앞쪽 조각에 줍니다."""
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


def uneven_classes__cut_into_runs(y, k, rng):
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


def needs_equal_folds(y, k, rng):
    """행 수가 k로 나누어떨어지지 않는 갈래가 있으면 오류가 납니다.
    그때도 남는 행을 여러 겹에 하나씩 나눠 주어야 합니다.
    if `np.split`: np.split은 똑같은 크기로만 자릅니다."""
    return _each_cut(_classes(y, rng.permutation), k, np.split)


def labels_count_from_zero(y, k, rng):
    """번호가 0이나 1이 아닌 갈래가 통째로 빠질 때가 있습니다.
    갈래는 셋 이상일 수 있고, 그 번호는 아무 정수나 될 수 있습니다. y에 실제로 있는 갈래를 모두 나누세요."""
    return _dealt(_classes(y, rng.permutation, [0, 1]), k)


def labels_count_from_zero__as_many_as_there_are(y, k, rng):
    return _dealt(_classes(y, rng.permutation, range(len(np.unique(y)))), k)


def labels_count_from_zero__up_to_the_largest(y, k, rng):
    return _dealt(_classes(y, rng.permutation, [c for c in np.unique(y) if c >= 0]), k)


def repeated_rows(y, k, rng):
    """같은 행 번호가 여러 번 나옵니다.
    모든 행은 꼭 한 겹에만 들어갑니다. 겹에 담을 것은 갈래 안에서 몇 번째인지가 아니라 y에서의 행 번호입니다.
    if `choice`: choice는 따로 말하지 않으면 뽑은 것을 또 뽑고, 앞선 호출에서 뽑은 것도 기억하지 않습니다.
    if `integers`: integers는 같은 수를 또 뽑을 수 있습니다.
    if `[[]]`: [[]] * k는 리스트 k개가 아니라 같은 리스트 하나를 k번 가리킵니다."""
    return _dealt(_classes(y, lambda rows: rng.permutation(len(rows))), k)


def repeated_rows__drawn_with_replacement(y, k, rng):
    return _dealt(_classes(y, lambda rows: rng.choice(rows, len(rows))), k)


def floats_for_rows(y, k, rng):
    """행 번호가 실수(float)로 바뀌었습니다.
    겹에는 정수인 행 번호를 담아야 합니다.
    if `[]`: 빈 리스트나 np.array([])에 정수 배열을 이어 붙이면 실수 배열이 됩니다."""
    return [np.append([], fold) for fold in _dealt(_classes(y, rng.permutation), k)]


def train_test_pairs(y, k, rng):
    """겹마다 (학습 행, 시험 행)의 쌍을 돌려준 것 같습니다.
    scikit-learn의 StratifiedKFold와 달리 여기서는 겹마다 시험 행만 돌려줍니다."""
    folds = _dealt(_classes(y, rng.permutation), k)
    return [(np.setdiff1d(np.arange(len(y)), fold), fold) for fold in folds]


def not_shuffled(y, k, rng):
    """갈래 안의 행을 섞지 않고 순서대로 나눈 것 같습니다.
    겹이나 갈래의 순서만 섞어서는 한 겹에 묶이는 행이 그대로입니다. 갈래마다 그 행을 rng로 섞으세요.
    if `permutation`: permutation은 원본을 그대로 두고 섞은 사본을 돌려줍니다. 그 값을 받아 쓰고 있는지 보세요."""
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
    갈래마다 모든 행을 치우침 없이 섞어야 합니다. 일부만 섞거나, 돌리기만 하거나, 자리마다 아무 자리와 맞바꾸는 식으로는 고르게 섞이지 않습니다."""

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
    rng의 상태가 같으면 답도 같도록 난수는 rng에서만 뽑으세요.
    if `np.random.`: np.random의 함수나 새로 만든 생성기는 rng와 상관없이 움직입니다."""
    return _dealt(_classes(y, np.random.permutation), k)


def fixed_seed(y, k, rng):
    """섞여는 있지만 rng의 상태가 달라도 늘 같은 나누기가 나옵니다.
    시드나 순서를 함수 안에서 정하지 말고 인자로 받은 rng로 섞으세요."""
    return _dealt(_classes(y, np.random.default_rng(42).permutation), k)


def missing_rows(y, k, rng):
    """어느 겹에도 들어가지 않는 행이 있습니다.
    0번부터 n−1번까지 모든 행이 꼭 한 겹에 들어가야 합니다."""
    return _dealt(_classes(y, rng.permutation)[-1:], k)


def no_such_row(y, k, rng):
    """없는 행의 번호가 겹에 들어 있습니다.
    행 번호는 0부터 n−1까지입니다."""
    return [[row + 1 for row in fold] for fold in _dealt(_classes(y, rng.permutation), k)]


def fold_count(y, k, rng):
    """겹의 수가 k와 다릅니다.
    k는 겹 하나의 크기가 아니라 겹의 수입니다. 꼭 k개를 돌려주세요."""
    return _classes(y, rng.permutation)


def training_rows(y, k, rng):
    """겹마다 그 겹을 뺀 나머지, 곧 학습 행을 돌려준 것 같습니다.
    돌려줄 것은 겹에 든 행입니다. 모든 행이 꼭 한 겹에만 나와야 합니다."""
    return [train for train, _ in train_test_pairs(y, k, rng)]


def masks_for_rows(y, k, rng):
    """겹마다 참·거짓 배열을 돌려줬습니다.
    필요한 것은 참인 자리의 번호입니다."""
    return [
        [row in fold for row in range(len(y))] for fold in _dealt(_classes(y, rng.permutation), k)
    ]
