"""The forest behind each table of lecture 218."""

import numpy as np

from exercises.lectures.forests import (
    DEPTHS,
    MTRYS,
    POSITIVE_RATES,
    Data,
    bowl_train,
    diagonal_train,
    line,
    seven_features,
)
from exercises.lectures.record import generator
from solutions.recordings.growing import Forest, Learner

# By table, each row's (learner, number of trees, whether it bootstraps).
SETTINGS: dict[str, list[tuple[Learner, int, bool]]] = {
    "tree-diversity": [(Learner(12, mtry=m), 25, b) for m in (None, 2) for b in (False, True)],
    "oob-accuracy": [(Learner(12, mtry=2), 60, True)],
    "features-per-split": [(Learner(12, mtry=m), 50, True) for m in MTRYS],
    "diagonal-boundary": [(Learner(8, min_leaf=5), count, count > 1) for count in (1, 25, 200)],
    "depth-sweep": [(Learner(depth, mtry=2), 50, True) for depth in DEPTHS],
    "importance-forest": [(Learner(10, min_leaf=3, mtry=3), 80, True)],
    "tree-count": [(Learner(12, mtry=2), 200, True)],
    "class-imbalance": [(Learner(10, mtry=2), 40, True)] * len(POSITIVE_RATES),
    "extrapolation": [(Learner(10, min_leaf=3, regression=True), 40, True)],
}
_TRAINED_ON = {
    **dict.fromkeys(("tree-diversity", "oob-accuracy", "features-per-split"), bowl_train),
    **dict.fromkeys(("depth-sweep", "tree-count"), bowl_train),
    "diagonal-boundary": diagonal_train,
    "importance-forest": seven_features,
    "extrapolation": line,
}


def _grow(name: str, row: int, data: Data, rng: np.random.Generator) -> Forest:
    learner, count, bootstrap = SETTINGS[name][row]
    return learner.forest(*data, count, rng, bootstrap)


def lecture_forest(name: str, row: int | None = None, data: Data | None = None) -> Forest:
    """The forest of a table, or of one row where each has its own; or its like on other `data`."""
    return _grow(name, row or 0, data or _TRAINED_ON[name](), generator(name, row))


def imbalanced(row: int) -> tuple[Forest, np.ndarray, np.ndarray]:
    """A row of `class-imbalance`: (forest, test X, test y)."""
    rng, weights = generator("class-imbalance", row), [1.5, -1.0, 0.5, 0.0]
    X, X_test = rng.uniform(-3, 3, (1500, 4)), rng.uniform(-3, 3, (2000, 4))
    cut = np.quantile(X @ weights, 1 - POSITIVE_RATES[row])
    forest = _grow("class-imbalance", row, (X, X @ weights > cut), rng)
    return forest, X_test, (X_test @ weights > cut).astype(float)
