"""Inputs for the exercises that compare candidates for λ."""

from collections.abc import Callable, Sequence

import numpy as np
from hypothesis import strategies as st

from exercises.toolkit.models import Predict, fit_ridge, fit_shrunk_mean
from solutions.cv_error.cv_error import cv_error
from solutions.strategies import is_clear

tunable_fits = st.sampled_from([fit_ridge, fit_shrunk_mean])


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
