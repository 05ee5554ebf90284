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
    for last in range(trees):
        is_tied = (preds[: last + 1] - 0.5).sum(axis=0) == 0
        preds[last, is_tied] = 1 - preds[last, is_tied]
    return preds
