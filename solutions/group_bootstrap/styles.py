import random

import numpy as np


def joins_the_drawn_groups(groups, rng):
    ids = np.unique(groups)
    sample = np.concatenate([np.where(groups == g)[0] for g in rng.choice(ids, len(ids))])
    return sample, np.setdiff1d(np.arange(len(groups)), sample)


def plain_loops_with_a_private_generator(groups, rng):
    members = {}
    for row, group in enumerate(groups):
        members.setdefault(group, []).append(row)
    private, sample = random.Random(int(rng.integers(2**62))), []
    for _ in members:
        sample += private.choice(list(members.values()))
    return [sample, {row for row in range(len(groups)) if row not in sample}]


def multinomial_counts(groups, rng):
    ids, places = np.unique(groups, return_inverse=True)
    times = rng.multinomial(len(ids), np.full(len(ids), 1 / len(ids)))[places]
    rows = np.arange(len(groups), dtype=np.int32)
    return rng.permutation(rows.repeat(times)), tuple(rows[times == 0][::-1])
