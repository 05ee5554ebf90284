"""Small, awkward inputs that the hidden tests share.

Values are multiples of a quarter: short to read in a counterexample, and exact when added.
The strategies that are made in every draw are cached, since hypothesis validates each new one.
"""

from functools import cache
from itertools import pairwise

import numpy as np
from hypothesis import strategies as st
from hypothesis.strategies import DrawFn, SearchStrategy

from grader.authoring.properties import Rng

rngs = st.integers(0, 9999).map(Rng)


@cache
def integers(shape: int | tuple[int, ...], low: int, high: int) -> SearchStrategy[np.ndarray]:
    """An array with entries from `low` to `high`, both included."""
    size = int(np.prod(shape))
    entries = st.lists(st.integers(low, high), min_size=size, max_size=size)
    return entries.map(lambda values: np.array(values, dtype=int).reshape(shape))


@cache
def quarters(
    shape: int | tuple[int, ...], low: float = -3, high: float = 3
) -> SearchStrategy[np.ndarray]:
    return integers(shape, int(4 * low), int(4 * high)).map(lambda values: values / 4)


def labels(n: int) -> SearchStrategy[np.ndarray]:
    """0s and 1s. `wide` stores them as floats too."""
    return integers(n, 0, 1)


@cache
def permutations(n: int) -> SearchStrategy[np.ndarray]:
    return st.permutations(range(n)).map(lambda order: np.array(order, dtype=int))


def bootstrap_samples(trees: int, n: int) -> SearchStrategy[np.ndarray]:
    """Row `b` holds the `n` row numbers that tree `b` drew."""
    return integers((trees, n), 0, n - 1)


@st.composite
def lambdas(draw: DrawFn, count: int) -> list[float] | np.ndarray:
    """Different candidates in any order, as a list or as an array."""
    grid = st.sampled_from([1.0, 0.5, 2.0, 0.1, 4.0, 0.25, 10.0, 0.05])
    lams = draw(st.lists(grid, min_size=count, max_size=count, unique=True))
    return np.array(lams) if draw(st.booleans()) else lams


def fold_sizes(equal: bool, most_folds: int = 4) -> SearchStrategy[list[int]]:
    if equal:
        return st.builds(lambda k, size: [size] * k, st.integers(2, most_folds), st.integers(1, 3))
    sizes = st.lists(st.integers(1, 3), min_size=2, max_size=most_folds)
    return sizes.map(lambda s: s if len(set(s)) > 1 else [*s[:-1], s[-1] + 1])


@st.composite
def folds(draw: DrawFn, sizes: list[int]) -> list[np.ndarray]:
    """A partition of `0..sum(sizes)-1`, with the rows of each fold in any order."""
    order = draw(permutations(sum(sizes)))
    return [order[start:end] for start, end in pairwise([0, *np.cumsum(sizes)])]


@st.composite
def regression(draw: DrawFn, n: int, most_columns: int = 2) -> tuple[np.ndarray, np.ndarray]:
    """`(X, y)`."""
    return draw(quarters((n, draw(st.integers(1, most_columns))))), draw(quarters(n))


def is_clear(gaps: np.ndarray | float) -> bool:
    """Whether differences that decide a comparison are too large for rounding to flip."""
    return bool(np.all(np.abs(gaps) > 1e-5))
