import numpy as np


def variance_sources(table: list[np.ndarray]) -> tuple[float, float]:
    values = np.concatenate(table)
    own_means = np.repeat([row.mean() for row in table], [len(row) for row in table])
    return float(np.mean((values - own_means) ** 2)), float(own_means.var())
