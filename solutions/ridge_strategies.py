"""Regression data on which every way of solving the normal equations agrees."""

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from solutions.strategies import quarters


@st.composite
def penalised_data(draw: DrawFn) -> tuple[np.ndarray, np.ndarray]:
    """`(X, y)` for a positive λ: any rank, often more columns than rows, and `y` not all zero."""
    n, p = draw(st.integers(2, 6)), draw(st.integers(1, 4))
    X, y = draw(quarters((n, p), -2, 2)), draw(quarters(n))
    assume(y.any())
    return X, y


@st.composite
def least_squares_data(draw: DrawFn) -> tuple[np.ndarray, np.ndarray]:
    """`(X, y)` for λ = 0: well conditioned without any one row, and never fitted exactly."""
    p = draw(st.integers(1, 3))
    n = p + draw(st.integers(2, 4))
    X, y = draw(quarters((n, p))), draw(quarters(n))
    X[:p] += 2 * np.eye(p)
    X[-p:] -= 2 * np.eye(p)
    without_one = X.T @ X - X[:, :, None] * X[:, None, :]
    assume(np.linalg.eigvalsh(without_one).min() > 0.5)
    assume(np.linalg.lstsq(X, y)[1].sum() > 0.25)
    return X, y
