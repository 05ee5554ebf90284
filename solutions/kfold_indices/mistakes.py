import numpy as np

CONCEPT = ["not_shuffled", "repeated_rows", "training_rows", "uneven_sizes__each_row_drawn_alone"]
EDGES = ["remainder_dropped", "uneven_sizes", "sizes_rounded_up", "needs_equal_folds"]


def not_shuffled(n, k, rng):
    """행을 섞지 않고 순서대로 나눈 것 같습니다.
    자료가 정렬되어 있으면 겹마다 성격이 달라집니다. 나누기 전에 모든 행을 rng로 섞으세요.
    if `permutation`: permutation은 원본을 그대로 두고 섞은 사본을 돌려줍니다. 그 값을 받아 쓰고 있는지 보세요."""
    return np.array_split(np.arange(n), k)


def not_shuffled__inside_folds_only(n, k, rng):
    return [rng.permutation(fold) for fold in np.array_split(np.arange(n), k)]


def remainder_dropped(n, k, rng):
    """n을 k로 나눈 나머지만큼의 행을 버린 것 같습니다.
    그 행은 시험을 보지 못합니다. 남는 행도 여러 겹에 하나씩 나눠 주세요."""
    return list(rng.permutation(n)[: n // k * k].reshape(k, -1))


def uneven_sizes(n, k, rng):
    """겹의 크기가 고르지 않습니다.
    가장 큰 겹과 가장 작은 겹의 차이가 1 이하여야 합니다. 똑같이 나누고 남는 행은 서로 다른 겹에 하나씩 들어갑니다.
    if `integers`: 행마다 겹을 따로 뽑으면 겹의 크기가 운에 따라 달라집니다."""
    return np.split(rng.permutation(n), np.arange(1, k) * (n // k))


def uneven_sizes__each_row_drawn_alone(n, k, rng):
    owner = rng.integers(0, k, n)
    return [np.flatnonzero(owner == fold) for fold in range(k)]


def needs_equal_folds(n, k, rng):
    """n이 k로 나누어떨어지지 않으면 오류가 납니다.
    그때도 남는 행을 여러 겹에 하나씩 나눠 주어 k개의 겹을 만들어야 합니다.
    if `np.split`: np.split은 똑같은 크기로만 자릅니다.
    if `reshape`: 길이가 서로 다른 겹은 2차원 배열 하나에 담을 수 없습니다.
    if `np.array(`: 길이가 서로 다른 겹은 2차원 배열 하나에 담을 수 없습니다."""
    return np.split(rng.permutation(n), k)


def sizes_rounded_up(n, k, rng):
    """겹의 크기를 n / k의 올림으로 잡은 것 같습니다.
    앞의 겹을 모두 그 크기로 채우면 뒤의 겹이 모자라거나 빕니다. n % k개의 겹만 한 행 더 받아야 합니다."""
    order, size = rng.permutation(n), -(-n // k)
    return [order[i * size : (i + 1) * size] for i in range(k)]


def sizes_rounded_up__fewer_folds(n, k, rng):
    return [fold for fold in sizes_rounded_up(n, k, rng) if len(fold)]


def repeated_rows(n, k, rng):
    """같은 행이 여러 번 나옵니다.
    모든 행은 꼭 한 겹에, 한 번만 들어가야 합니다.
    if `choice`: choice는 따로 말하지 않으면 뽑은 것을 또 뽑고, 앞선 호출에서 뽑은 것도 기억하지 않습니다.
    if `integers`: integers는 같은 수를 또 뽑을 수 있습니다.
    if `[[]]`: [[]] * k는 리스트 k개가 아니라 같은 리스트 하나를 k번 가리킵니다."""
    return np.array_split(rng.integers(0, n, n), k)


def repeated_rows__each_fold_drawn_alone(n, k, rng):
    return [rng.choice(n, len(fold), replace=False) for fold in np.array_split(range(n), k)]


def train_test_pairs(n, k, rng):
    """겹마다 (학습 행, 시험 행)의 쌍을 돌려준 것 같습니다.
    scikit-learn의 KFold와 달리 여기서는 겹마다 시험 행만 돌려줍니다."""
    folds = np.array_split(rng.permutation(n), k)
    return [(np.setdiff1d(np.arange(n), fold), fold) for fold in folds]


def fold_numbers(n, k, rng):
    """정수 n개를 1차원으로 돌려줬습니다.
    필요한 것은 행마다의 겹 번호나 섞은 순서가 아니라, 겹마다의 행 번호 배열 k개입니다."""
    return rng.permutation(n) % k


def biased_shuffle(n, k, rng):
    """무작위이기는 하지만 어떤 나누기가 다른 것보다 자주 나옵니다.
    모든 행을 치우침 없이 섞어야 합니다. 일부만 섞거나, 돌리기만 하거나, 자리마다 아무 자리와 맞바꾸는 식으로는 고르게 섞이지 않습니다."""
    order = list(range(n))
    for i, j in enumerate(rng.integers(0, n, n)):
        order[i], order[j] = order[j], order[i]
    return [order[fold::k] for fold in range(k)]


def biased_shuffle__rotated(n, k, rng):
    return np.array_split(np.roll(np.arange(n), rng.integers(n)), k)


def biased_shuffle__within_blocks(n, k, rng):
    order = np.concatenate([start + rng.permutation(k) for start in range(0, n, k)])
    return [fold[fold < n] for fold in order.reshape(-1, k).T]


def ignores_rng(n, k, rng):
    """인자로 받은 rng가 아닌 곳에서 난수를 뽑은 것 같습니다.
    rng의 상태가 같으면 답도 같도록 난수는 rng에서만 뽑으세요.
    if `np.random.`: np.random의 함수나 새로 만든 생성기는 rng와 상관없이 움직입니다."""
    return np.array_split(np.random.permutation(n), k)


def fixed_seed(n, k, rng):
    """섞여는 있지만 rng의 상태가 달라도 늘 같은 나누기가 나옵니다.
    시드나 순서를 함수 안에서 정하지 말고 인자로 받은 rng로 섞으세요."""
    return np.array_split(np.random.default_rng(42).permutation(n), k)


def missing_rows(n, k, rng):
    """어느 겹에도 들어가지 않는 행이 있습니다.
    0번부터 n−1번까지 모든 행이 꼭 한 겹에 들어가야 합니다."""
    return np.array_split(rng.permutation(n - 1), k)


def no_such_row(n, k, rng):
    """없는 행의 번호가 겹에 들어 있습니다.
    행 번호는 0부터 n−1까지입니다."""
    return np.array_split(rng.permutation(n) + 1, k)


def fold_count(n, k, rng):
    """겹의 수가 k와 다릅니다.
    k는 겹 하나의 크기가 아니라 겹의 수입니다. 꼭 k개를 돌려주세요."""
    return np.split(rng.permutation(n), range(k, n, k))


def training_rows(n, k, rng):
    """겹마다 그 겹을 뺀 나머지, 곧 학습 행을 돌려준 것 같습니다.
    돌려줄 것은 겹에 든 행입니다. 모든 행이 꼭 한 겹에만 나와야 합니다."""
    return [train for train, _ in train_test_pairs(n, k, rng)]


def masks_for_rows(n, k, rng):
    """겹마다 참·거짓 배열을 돌려줬습니다.
    필요한 것은 참인 자리의 번호입니다."""
    owner = rng.permutation(n) % k
    return [owner == fold for fold in range(k)]


def floats_for_rows(n, k, rng):
    """행 번호가 실수(float)로 바뀌었습니다.
    겹에는 정수인 행 번호를 담아야 합니다.
    if `[]`: 빈 리스트나 np.array([])에 정수 배열을 이어 붙이면 실수 배열이 됩니다."""
    return np.array_split(rng.permutation(n).astype(float), k)
