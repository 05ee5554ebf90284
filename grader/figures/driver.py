"""The worker's side of a figure: hands the student's function to the exercise's figure.py."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from typing import Any

import numpy as np

from grader.figures.model import Answer, Figure, T


def drive(function: Answer, report: Callable[[float], None], module: str) -> Figure:
    def progress(steps: Iterable[T], total: int | None = None) -> Iterator[T]:
        count = len(steps) if total is None and isinstance(steps, Sized) else total
        for done, step in enumerate(steps, 1):
            yield step
            report(done / (count or done))

    figure: Figure = sys.modules[module].figure(lambda *given: _plain(function(*given)), progress)
    return figure


def _plain(value: Any) -> Any:
    """So that a figure that works with one right answer works with all."""
    if isinstance(value, np.ndarray | np.generic):
        return _plain(value.tolist()) if value.dtype == object else value.tolist()
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [_plain(item) for item in value]
    return value
