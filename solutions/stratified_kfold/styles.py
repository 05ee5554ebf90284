import random

import numpy as np


def plain_loops(y, k, rng):
    rows_of = {}
    for row, label in enumerate(y):
        rows_of.setdefault(label, []).append(row)
    folds, turn = [[] for _ in range(k)], 0
    for rows in rows_of.values():
        rng.shuffle(rows)
        for row in rows:
            folds[turn % k].append(row)
            turn += 1
    return folds


def spare_rows_to_random_small_folds(y, k, rng):
    folds = [[] for _ in range(k)]
    for label in rng.permutation(np.unique(y)):
        pieces = np.array_split(rng.permutation(np.flatnonzero(y == label)), k)
        for fold, piece in zip(sorted(folds, key=lambda fold: (len(fold), rng.random())), pieces):
            fold.extend(piece)
    return [np.array(fold, dtype=np.int32) for fold in folds]


def shuffled_fold_numbers(y, k, rng):
    seats, owner = np.arange(len(y)) % k, np.empty(len(y), dtype=int)
    for label in np.unique(y):
        owner[y == label] = rng.permutation(seats[np.sort(y) == label])
    return tuple(np.flatnonzero(owner == fold) for fold in range(k))


def random_keys(y, k, rng):
    order = np.argsort(y + rng.random(len(y)) / 2)
    return (order[fold::k] for fold in range(k))


def classes_as_the_shuffle_meets_them(y, k, rng):
    private, y = random.Random(int(rng.integers(2**62))), y.tolist()
    rows = private.sample(range(len(y)), len(y))
    met = [y[row] for row in rows]
    rows.sort(key=lambda row: met.index(y[row]))
    return [private.sample(rows[f::k], len(rows[f::k])) for f in private.sample(range(k), k)]
