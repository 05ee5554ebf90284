"""A gradient by central differences, which owes nothing to anyone's calculus."""

from collections.abc import Callable
from typing import Any

import numpy as np

from grader.engine.packs.faults import AuthorError

_STEP = 1e-5
_MOST_ENTRIES = 2000


def finite_differences(
    loss: Callable[..., Any], fresh_arguments: Callable[[], list[Any]], index: int
) -> np.ndarray:
    point = np.array(fresh_arguments()[index], dtype=float)
    if point.size > _MOST_ENTRIES:
        raise AuthorError("gradient_too_large", most=_MOST_ENTRIES)

    def loss_with(place: tuple[int, ...], change: float) -> float:
        arguments, moved = fresh_arguments(), point.copy()
        moved[place] += change
        arguments[index] = moved if moved.ndim else float(moved)
        return float(loss(*arguments))

    slopes = np.zeros(point.shape)
    for place in np.ndindex(point.shape):
        slopes[place] = (loss_with(place, _STEP) - loss_with(place, -_STEP)) / (2 * _STEP)
    return slopes
