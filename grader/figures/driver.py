"""The worker's side of a figure: hands the student's function to the exercise's figure.py."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from typing import Any

from grader.core.calls.values import as_plain
from grader.figures.model import Answer, Figure


def drive(function: Answer, report: Callable[[float], None], module: str) -> Figure:
    def progress[T](steps: Iterable[T], total: int | None = None) -> Iterator[T]:
        count = len(steps) if total is None and isinstance(steps, Sized) else total
        for done, step in enumerate(steps, 1):
            yield step
            report(done / (count or done))

    def answer(*arguments: Any) -> Any:
        """Plain, so that a figure that works with one right answer works with all."""
        return as_plain(function(*arguments))

    figure: Figure = sys.modules[module].figure(answer, progress)
    return figure
