import statistics

import numpy as np


def plain_loops(cv, data, new_data, splits):
    split_only, with_data = [], []
    for m in range(1, len(splits[0]) + 1):
        same, fresh = [], []
        for r in range(len(splits)):
            same.append(sum(cv(data, folds) for folds in splits[r][:m]) / m)
            fresh.append(sum(cv(new_data[r], folds) for folds in splits[r][:m]) / m)
        split_only.append(statistics.pstdev(same))
        with_data.append(statistics.pstdev(fresh))
    return split_only, with_data


def one_cube_and_moments(cv, data, new_data, splits):
    cube = [[(cv(data, f), cv(own, f)) for f in row] for own, row in zip(new_data, splits)]
    weights = np.tri(len(splits[0]))
    reports = (weights / weights.sum(axis=1, keepdims=True)) @ np.array(cube)
    return np.sqrt((reports**2).mean(axis=0) - reports.mean(axis=0) ** 2).T


def updating_the_means(cv, data, new_data, splits):
    def curve(data_of):
        reports = np.zeros(len(splits))
        for m, column in enumerate(zip(*splits), start=1):
            reports += ([cv(data_of(r), folds) for r, folds in enumerate(column)] - reports) / m
            yield reports.std()

    return [tuple(curve(lambda r: data)), tuple(curve(new_data.__getitem__))]
