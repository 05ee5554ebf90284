import random

import numpy as np


def as_in_the_lecture(groups, k, rng):
    ids = np.unique(groups)
    parts = np.array_split(rng.permutation(len(ids)), k)
    return [np.where(np.isin(groups, ids[part]))[0] for part in parts]


def plain_loops(groups, k, rng):
    rows_of = {}
    for row, group in enumerate(groups):
        rows_of.setdefault(group, []).append(row)
    waiting, folds = list(rows_of.values()), [[] for _ in range(k)]
    for turn in range(len(waiting)):
        folds[turn % k] += waiting.pop(rng.integers(len(waiting)))
    return folds


def random_keys(groups, k, rng):
    ids, codes = np.unique(groups, return_inverse=True)
    owner = (np.argsort(rng.random(len(ids))) * k // len(ids))[codes]
    return tuple(np.flatnonzero(owner == fold).astype(np.int32) for fold in range(k))


def every_order_shuffled(groups, k, rng):
    private, groups = random.Random(int(rng.integers(2**62))), groups.tolist()
    ids = private.sample(sorted(set(groups)), len(set(groups)))
    rows = private.sample(range(len(groups)), len(groups))
    return ([row for row in rows if groups[row] in ids[f::k]] for f in private.sample(range(k), k))
