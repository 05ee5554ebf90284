import math
from itertools import pairwise

import numpy as np


def plain_loops(sizes, errors, n, k, cv):
    def read(points, x):
        for (x0, y0), (x1, y1) in pairwise(sorted(points)):
            if x0 <= x <= x1:
                return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
        return math.nan

    size, curve = n - n / k, list(zip(sizes, errors))
    return [size, read(curve, size) - read(curve, n), read(zip(errors, sizes), cv)]


def fold_by_fold(sizes, errors, n, k, cv):
    sizes, errors = np.sort(sizes), np.sort(errors)[::-1]
    trained = [n - len(fold) for fold in np.array_split(range(n), k)]
    bias = np.interp(trained, sizes, errors).mean() - np.interp(n, sizes, errors)
    matched = np.interp(-cv, -errors, sizes) if errors[-1] <= cv <= errors[0] else np.nan
    return np.array([np.mean(trained), bias, matched])


def adding_up_segments(sizes, errors, n, k, cv):
    x, e = np.array(sorted(zip(sizes, errors))).T
    size = n * (1 - 1 / k)
    widths, drops = np.diff(x), -np.diff(e)
    overlaps = np.clip(n, x[:-1], x[1:]) - np.clip(size, x[:-1], x[1:])
    matched = x[0] + np.clip((e[:-1] - cv) / drops, 0, 1) @ widths
    return size, overlaps @ (drops / widths), float("nan") if cv > e[0] or cv < e[-1] else matched
