import random

import numpy as np


def cut_into_runs(n, k, rng):
    return np.array_split(rng.permutation(n), k)


def fisher_yates_in_plain_loops(n, k, rng):
    rows = list(range(n))
    for i in range(n - 1, 0, -1):
        j = int(rng.integers(i + 1))
        rows[i], rows[j] = rows[j], rows[i]
    folds = [[] for _ in range(k)]
    for position, row in enumerate(rows):
        folds[position % k].append(row)
    return folds


def shuffled_fold_numbers(n, k, rng):
    owner = np.argsort(rng.random(n)) % k
    return tuple(np.flatnonzero(owner == fold).astype(np.int32) for fold in reversed(range(k)))


def private_generator(n, k, rng):
    rows = random.Random(int(rng.integers(2**62))).sample(range(n), n)
    return (tuple(rows[n * fold // k : n * (fold + 1) // k]) for fold in range(k))
