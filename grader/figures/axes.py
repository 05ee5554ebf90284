"""A plot's data as shares of its width and height, for the terminal and the page alike."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from grader.core.text import visible
from grader.figures.model import Curve, Plot

Point = tuple[float, float]
_LARGEST = 1e100
_TICKS = 6


class Axis:
    def __init__(self, values: Sequence[float], log: bool = False) -> None:
        self._log = log
        scaled = [self._scaled(value) for value in values if self.shows(value)] or [0.0]
        low, high = min(scaled), max(scaled)
        size = max(abs(low), abs(high))
        margin = (high - low) / 25 if high - low > size * 1e-9 + 1e-12 else size / 10 + 0.1
        self._low, self._high = low - margin, high + margin

    def shows(self, value: float) -> bool:
        """False for nan too: a wrong answer must not break the plot."""
        return 1 / _LARGEST < value < _LARGEST if self._log else abs(value) < _LARGEST

    def _scaled(self, value: float) -> float:
        return math.log10(value) if self._log else value

    def share(self, value: float) -> float:
        return (self._scaled(value) - self._low) / (self._high - self._low)

    def ticks(self) -> list[tuple[float, str]]:
        """(share, label) at round values."""
        least = (self._high - self._low) / _TICKS
        unit = 10.0 ** math.floor(math.log10(least))
        step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= least)
        step = max(step, 1) if self._log else step
        places = [i * step for i in range(math.ceil(self._low / step), int(self._high // step) + 1)]
        values = [10.0**place for place in places] if self._log else places
        return [(self.share(value), f"{value:.9g}") for value in values]


@dataclass(frozen=True)
class Trace:
    label: str
    points: list[Point]
    # The band's edges, one point each for every point of the curve; or empty.
    lower: list[Point]
    upper: list[Point]
    joined: bool


class Scene:
    def __init__(self, plot: Plot) -> None:
        self.x_label, self.y_label = visible(plot.x_label), visible(plot.y_label)
        upright = [(visible(g.label), g.x) for g in plot.guides if g.x is not None]
        level = [(visible(g.label), g.y) for g in plot.guides if g.y is not None]
        rows = [row for curve in plot.curves for row in _rows(curve)]
        self.x = Axis([x for x, _, _ in rows] + [x for _, x in upright], plot.log_x)
        edges = [y + side * band for _, y, band in rows for side in (-1, 1)]
        self.y = Axis(edges + [y for _, y in level])
        self.upright = [(label, self.x.share(x)) for label, x in upright if self.x.shows(x)]
        self.level = [(label, self.y.share(y)) for label, y in level if self.y.shows(y)]
        self.traces = [self._trace(curve) for curve in plot.curves]

    def _trace(self, curve: Curve) -> Trace:
        rows = [
            (x, y, band)
            for x, y, band in _rows(curve)
            if self.x.shows(x) and self.y.shows(y - band) and self.y.shows(y + band)
        ]
        lower, points, upper = (
            [(self.x.share(x), self.y.share(y + side * band)) for x, y, band in rows]
            for side in (-1, 0, 1)
        )
        edges = (lower, upper) if curve.band else ([], [])
        return Trace(visible(curve.label), points, *edges, curve.joined)


def _rows(curve: Curve) -> list[tuple[float, float, float]]:
    return list(zip(curve.x, curve.y, map(abs, curve.band or [0.0] * len(curve.y))))
