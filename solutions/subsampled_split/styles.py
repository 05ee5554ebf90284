import random

import numpy as np


def front_of_a_shuffle(search, p, mtry, rng):
    columns = np.sort(rng.permutation(p)[:mtry])
    gains, thresholds = np.array([search(j) for j in columns]).T
    best = gains.argmax()
    return np.array([columns[best], thresholds[best]]) if gains.any() else None


def one_column_at_a_time(search, p, mtry, rng):
    remaining, found = list(range(p)), []
    while len(found) < mtry:
        j = remaining.pop(rng.integers(len(remaining)))
        found.append((*search(j), j))
    gain, t, j = max(found)
    return None if gain == 0 else [j, t]


def best_first_with_a_private_generator(search, p, mtry, rng):
    drawn = random.Random(int(rng.integers(2**62))).sample(range(p), mtry)
    for j in sorted(range(p), key=search, reverse=True):
        if j in drawn and search(j)[0] > 0:
            return j, search(j)[1]
    return None
