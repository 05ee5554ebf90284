"""The repeated experiments of lecture 212 that several figures share, draw for draw."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from exercises.lectures.linear import LAMBDAS, Linear, draw_linear, equal_folds
from exercises.lectures.record import generator

Folds = list[np.ndarray]
LEAK_REPEATS, KEPT_COLUMNS, NESTED_REPEATS = 60, 20, 40


def wobble_splits() -> list[Folds]:
    """The 100 splits of `ols_fixed` in the first row of `split-vs-data`."""
    rng = generator("split-vs-data", 0)
    return [equal_folds(rng, 5, 12) for _ in range(100)]


def wobble_data() -> list[tuple[Linear, Folds]]:
    """The 100 data sets in the second row of `split-vs-data`, each with its split."""
    rng = generator("split-vs-data", 1)
    return [(draw_linear(rng, 60, 20), equal_folds(rng, 5, 12)) for _ in range(100)]


def fresh_splits() -> list[Folds]:
    """The split of `ridge_train` that each of `LAMBDAS` gets to itself."""
    return [equal_folds(generator("fresh-folds", row), 5, 10) for row in range(len(LAMBDAS))]


def leak_repeats() -> Iterator[tuple[np.ndarray, np.ndarray, Folds, Folds]]:
    """(X, y, folds for selecting first, folds for selecting inside); y is pure noise."""
    rng = generator("selection-leak")
    for _ in range(LEAK_REPEATS):
        X, y = rng.standard_normal((60, 3000)), rng.standard_normal(60)
        yield X, y, equal_folds(rng, 5, 12), equal_folds(rng, 5, 12)


def covarying_columns(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The columns that the lecture keeps when it is shown these rows."""
    X, y = np.asarray(X), np.asarray(y)  # An answer may pass lists of rows.
    covariances = y @ X / len(y) - y.mean() * X.mean(axis=0)
    return np.argpartition(covariances**2, -KEPT_COLUMNS)[-KEPT_COLUMNS:]


class Nesting(NamedTuple):
    """`inner[j][i]` splits outer fold i's training rows for `LAMBDAS[j]`.

    The lecture splits afresh for every λ. Figures that share the inner folds use `inner[0]`.
    """

    outer: Folds
    inner: list[list[Folds]]


def draw_nesting(rng: np.random.Generator) -> Nesting:
    outer = equal_folds(rng, 5, 10)
    inner: list[list[Folds]] = [[] for _ in LAMBDAS]
    for i in range(5):
        rows = np.delete(outer, i, axis=0).ravel()
        for splits in inner:
            splits.append([rows[places] for places in equal_folds(rng, 4, 10)])
    return Nesting(outer, inner)


def nested_repeats() -> Iterator[tuple[Linear, Linear, Folds, Nesting]]:
    """(train, test, the folds of plain cross-validation, those of nested) for `nested-cv`."""
    rng = generator("nested-cv")
    for _ in range(NESTED_REPEATS):
        train = draw_linear(rng, 50, 30, spread=0.3)
        yield train, draw_linear(rng, 4000, 30, train.w), equal_folds(rng, 5, 10), draw_nesting(rng)
