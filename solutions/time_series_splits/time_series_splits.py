import numpy as np


def time_series_splits(
    n: int, k: int, size: int, window: int | None, gap: int
) -> list[tuple[np.ndarray, np.ndarray]]:
    splits = []
    for start in range(n - k * size, n, size):
        past = np.arange(start - gap)
        train = past if window is None else past[-window:]
        splits.append((train, np.arange(start, start + size)))
    return splits
