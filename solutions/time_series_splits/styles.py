import numpy as np


def plain_loops_from_the_end(n, k, size, window, gap):
    rows, splits = list(range(n)), []
    for _ in range(k):
        test = [rows.pop() for _ in range(size)][::-1]
        train = [row for row in rows if test[0] - row > gap]
        while window is not None and len(train) > window:
            del train[0]
        splits.insert(0, [train, test])
    return splits


def yielding_ranges(n, k, size, window, gap):
    for left in range(k, 0, -1):
        stop = n - left * size - gap
        yield range(max(0, stop - (window or n)), stop), range(stop + gap, stop + gap + size)


def masks_on_age(n, k, size, window, gap):
    rows = np.arange(n, dtype=np.int32)
    tests = rows[-k * size :].reshape(k, size)
    ages = tests[:, :1] - gap - rows
    usable = (ages > 0) & (ages <= (np.inf if window is None else window))
    return tuple((rows[mask], test) for mask, test in zip(usable, tests))
