"""Regression data on which every way of solving the normal equations agrees."""

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from solutions.strategies import quarters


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


def crowded(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Gives some data more columns than rows. The rest is kept, so that properties share calls."""
    if X.shape[1] == 2 and y[:3].any():
        return np.hstack([X, X])[:3], y[:3]
    return X, y


def large_data(n: int, p: int) -> tuple[np.ndarray, np.ndarray]:
    rng = np.random.default_rng(0)
    return rng.integers(-8, 9, (n, p)) / 4, rng.integers(-12, 13, n) / 4
