import numpy as np


def plain_loops(table):
    count = sum(len(row) for row in table)
    centre = sum(sum(row) for row in table) / count
    from_splits = from_data = 0.0
    for row in table:
        mean = sum(row) / len(row)
        for value in row:
            from_splits += (value - mean) ** 2 / count
            from_data += (mean - centre) ** 2 / count
    return [from_splits, from_data]


def the_rest_of_the_total(table):
    from_splits = np.average([row.var() for row in table], weights=[row.size for row in table])
    return from_splits, np.hstack(table).var() - from_splits


def raw_sums_of_squares(table):
    values = np.concatenate(table)
    explained = sum(row.sum() ** 2 / len(row) for row in table)
    sums = [values @ values - explained, explained - values.sum() ** 2 / len(values)]
    return np.array(sums) / len(values)
