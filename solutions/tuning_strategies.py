"""Inputs for the exercises that cross-validate, and that compare candidates for λ."""

import zlib
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from hypothesis import strategies as st
from hypothesis.strategies import SearchStrategy
from numpy.random import Generator, default_rng

from exercises.toolkit.models import Predict, fit_ridge, fit_shrunk_mean
from grader.authoring.properties import Input
from solutions.cv_error.cv_error import cv_error
from solutions.strategies import folds, is_clear, lambdas

tunable_fits = st.sampled_from([fit_ridge, fit_shrunk_mean])
generators = st.integers(0, 2**32).map(default_rng)

UNEQUAL_ONLY = "겹의 크기가 서로 다를 때만 틀립니다."
ROW_ORDER_ONLY = "겹 안의 행 번호가 정렬되어 있지 않을 때만 틀립니다."
LAMS_ONLY = "lams가 배열이거나 오름차순이 아닐 때만 틀립니다."


def cv_values(
    fit: Callable[..., Predict],
    X: np.ndarray,
    y: np.ndarray,
    lams: Sequence[float],
    folds: list[np.ndarray],
) -> list[float]:
    def value(lam: float) -> float:
        return cv_error(lambda *rows: fit(*rows, lam), X, y, folds)

    return [value(lam) for lam in lams]


def has_clear_minimum(values: Sequence[float] | np.ndarray) -> bool:
    ordered = np.sort(values)
    return is_clear(ordered[1:] - ordered[0])


def has_wide_margin(values: Sequence[float] | np.ndarray) -> bool:
    """Whether the least stands apart at any scale, even for an answer with a tolerance for ties."""
    least, *others = np.sort(values)
    return all(other - least > 1e-3 * max(1, least) for other in others)


def sorted_folds(sizes: list[int]) -> SearchStrategy[list[np.ndarray]]:
    return folds(sizes).map(lambda tests: [np.sort(test) for test in tests])


def sorted_lambdas(count: int) -> SearchStrategy[list[float]]:
    return lambdas(count).map(lambda lams: sorted(map(float, lams)))


def now_and_then(problem: Input, every: int) -> Iterator[Generator]:
    """For about one draw in `every`, a generator seeded by it, to build an edge from.

    A property with a strategy of its own would cost 100 more calls.
    """
    arrays = [argument for argument in problem.args if isinstance(argument, np.ndarray)]
    seed = zlib.crc32(b"".join(array.tobytes() for array in arrays))
    if not problem.is_pinned and seed % every == 0:
        yield default_rng(seed)


def random_rows(rng: Generator, n: int, p: int = 2) -> tuple[np.ndarray, np.ndarray]:
    """`(X, y)`, in quarters."""
    return rng.integers(-12, 13, (n, p)) / 4, rng.integers(-12, 13, n) / 4


def random_folds(rng: Generator, sizes: list[int], shuffled: bool = False) -> list[np.ndarray]:
    tests = np.split(rng.permutation(sum(sizes)), np.cumsum(sizes)[:-1])
    return tests if shuffled else [np.sort(test) for test in tests]


def random_lambdas(rng: Generator) -> list[float] | np.ndarray:
    """Three candidates in any order, as a list or as an array."""
    lams = rng.permutation([0.1, 0.25, 0.5, 1.0, 2.0, 4.0])[:3]
    return lams if rng.integers(2) else [float(lam) for lam in lams]


def unequal_sizes(rng: Generator, least: int = 1) -> list[int]:
    return [least + int(extra) for extra in rng.permutation(3)[: rng.integers(2, 4)]]
