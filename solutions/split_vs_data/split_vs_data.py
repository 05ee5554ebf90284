from collections.abc import Callable
from typing import Any

import numpy as np


def split_vs_data(
    cv: Callable[[Any, list[np.ndarray]], float],
    data: Any,
    new_data: list[Any],
    splits: list[list[list[np.ndarray]]],
) -> tuple[np.ndarray, np.ndarray]:
    def wobble(data_sets: list[Any]) -> np.ndarray:
        values = np.array(
            [[cv(own, folds) for folds in row] for own, row in zip(data_sets, splits)]
        )
        reports = values.cumsum(axis=1) / np.arange(1, values.shape[1] + 1)
        return np.asarray(reports.std(axis=0))

    return wobble([data] * len(splits)), wobble(new_data)
