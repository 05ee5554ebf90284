"""Predictions of a classification forest that no way of averaging can round across 0.5."""

import numpy as np
from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from solutions.strategies import integers

PURE_LEAVES = (0.0, 1.0)
MIXED_LEAVES = (0.25, 0.75, 0.0, 1.0, 0.375, 0.625)


@st.composite
def untied_predictions(
    draw: DrawFn, trees: int, n: int, values: tuple[float, ...] = MIXED_LEAVES
) -> np.ndarray:
    """`(trees, n)`. Neither one tree nor the mean of the first few is ever 0.5."""
    preds: np.ndarray = np.array(values)[draw(integers((trees, n), 0, len(values) - 1))]
    return _untied(preds)


def large_forest(trees: int, n: int) -> tuple[np.ndarray, np.ndarray]:
    """Untied `(preds, y)`, right so often that a count of 300 votes or hits passes 255."""
    rng = np.random.default_rng(0)
    y = rng.permutation(n) % 2
    misses = rng.choice([0, 0.25, 0.875], (trees, n), p=[0.8, 0.14, 0.06])
    # The trees lean the wrong way on one row, so that no forest is perfect.
    misses[:, 0] = 1 - misses[:, 0]
    return _untied(np.abs(y - misses)), y


def _untied(preds: np.ndarray) -> np.ndarray:
    for last in range(len(preds)):
        is_tied = (preds[: last + 1] - 0.5).sum(axis=0) == 0
        preds[last, is_tied] = 1 - preds[last, is_tied]
    return preds
