import numpy as np


def not_shuffled(n, k, rng):
    """행을 섞지 않고 순서대로 나눈 것 같습니다.
    자료가 정렬되어 있으면 겹마다 성격이 달라집니다. rng.permutation은 섞은 사본을 돌려주므로 그 값을 받아 써야 합니다."""
    return np.array_split(np.arange(n), k)


def not_shuffled__inside_folds_only(n, k, rng):
    return [rng.permutation(fold) for fold in np.array_split(np.arange(n), k)]


def remainder_dropped(n, k, rng):
    """n을 k로 나눈 나머지만큼의 행을 버린 것 같습니다.
    겹마다 n // k개씩만 담으면 남는 행은 시험을 보지 못합니다. 남는 행도 여러 겹에 하나씩 나눠 주세요."""
    return list(rng.permutation(n)[: n // k * k].reshape(k, -1))


def uneven_sizes(n, k, rng):
    """겹의 크기가 고르지 않습니다.
    나머지를 한 겹에 몰아주면 그 겹만 커집니다. 남는 행은 서로 다른 겹에 하나씩 나눠 주세요."""
    return np.split(rng.permutation(n), np.arange(1, k) * (n // k))


def sizes_rounded_up(n, k, rng):
    """겹의 크기를 n / k의 올림으로 잡은 것 같습니다.
    앞의 겹을 모두 그 크기로 채우면 뒤의 겹이 모자라거나 빕니다. n % k개의 겹만 한 행 더 받아야 합니다."""
    order, size = rng.permutation(n), -(-n // k)
    return [order[i * size : (i + 1) * size] for i in range(k)]


def sizes_rounded_up__fewer_folds(n, k, rng):
    return [fold for fold in sizes_rounded_up(n, k, rng) if len(fold)]


def repeated_rows(n, k, rng):
    """같은 행이 여러 번 뽑혔습니다.
    rng.integers나 rng.choice는 이미 뽑은 행을 또 뽑을 수 있습니다. 전체를 한 번 섞은 뒤 겹치지 않게 자르세요."""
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
    일부만 섞거나, 돌리기만 하거나, 자리마다 아무 자리와 맞바꾸는 식으로는 고르게 섞이지 않습니다. 전체를 rng.permutation으로 섞으세요."""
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
    np.random.permutation 대신 rng.permutation을 쓰세요. 그래야 같은 나누기를 다시 만들 수 있습니다."""
    return np.array_split(np.random.permutation(n), k)


def fixed_seed(n, k, rng):
    """함수 안에서 시드를 고정한 것 같습니다.
    그러면 몇 번을 불러도 같은 나누기만 나옵니다. 생성기를 새로 만들지 말고 인자로 받은 rng를 쓰세요."""
    return np.array_split(np.random.default_rng(42).permutation(n), k)
