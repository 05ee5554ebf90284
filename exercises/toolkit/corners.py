"""A tree of depth 2 to pass as `predict`: unlike a stump, it needs two columns at once."""

from dataclasses import dataclass

import numpy as np

from exercises.toolkit.trees import Stump


@dataclass(frozen=True)
class CornerTree:
    """Predicts `inside` where columns `first` and `second` are both positive, else `outside`."""

    first: int
    second: int
    inside: float
    outside: float

    def __call__(self, X: np.ndarray) -> np.ndarray:
        is_inside = Stump(self.first, 0, 0, 1)(X) * Stump(self.second, 0, 0, 1)(X)
        predictions: np.ndarray = np.where(is_inside, self.inside, self.outside)
        return predictions
