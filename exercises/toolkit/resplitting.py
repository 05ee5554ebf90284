"""A `split` to pass where folds must differ from call to call, the same way on every machine."""

from dataclasses import dataclass, field

import numpy as np


@dataclass
class ShiftingSplit:
    """Gives the folds `first`, and at each later call moves every row number up by one (mod n)."""

    first: list[list[int]]
    calls: int = field(default=0, init=False, repr=False)

    def __call__(self, n: int) -> list[np.ndarray]:
        rows = sum(map(len, self.first))
        if np.shape(n) or n != rows:
            raise ValueError(f"split: n={n!r}, len(y)={rows}")
        folds = [(np.array(fold) + self.calls) % rows for fold in self.first]
        self.calls += 1
        return folds
