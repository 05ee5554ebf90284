"""A plot's data as shares of its width and height, for the terminal and the page alike."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grader.core.text import visible
from grader.figures.model import Curve, Plot

Point = tuple[float, float]
Tick = tuple[float, str]
_LARGEST = 1e100
_TICKS = 6
# A plot's width in a terminal's characters. A page has more room, so what fits here fits there.
COLUMNS = 60
_LABEL_GAP = 2
_ENOUGH_TICKS = 5
# A curve with no more points than this is read point by point.
_FEW_POINTS = 12


def column(share: float) -> int:
    return round(share * (COLUMNS - 1))


def label_columns(share: float, label: str) -> range:
    start = column(share) - len(label) // 2
    return range(start, start + len(label))


class Axis:
    def __init__(
        self, values: Sequence[float], log: bool = False, landmarks: Sequence[float] = ()
    ) -> None:
        """`landmarks` are the values that a reader will look for, the most wanted first."""
        self._log = log
        self._landmarks = landmarks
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

    def ticks(self) -> list[Tick]:
        """(share, label) in rising order."""
        if self._log:
            return self._log_ticks()
        return [self._tick(value) for value in _round_values(self._low, self._high)]

    def _tick(self, value: float) -> Tick:
        return self.share(value), f"{value:.9g}"

    def _log_ticks(self) -> list[Tick]:
        """Nobody can interpolate on a log scale by eye, so the landmarks get their own labels."""
        # A label such as 3.16227766 would crowd out several round ones.
        short = [value for value in self._landmarks if float(f"{value:.3g}") == value]
        powers = [10.0**power for power in _round_values(self._low, self._high, least_step=1)]
        ticks = self._with_those_that_fit([], short + powers)
        decades = range(math.floor(self._low), math.ceil(self._high))
        between = [factor * 10.0**power for power in decades for factor in (1, 2, 5)]
        # Within a decade or so the scale is nearly even, and may hold none of the above.
        even = _round_values(10**self._low, 10**self._high)
        for finer in (between, even):
            if len(ticks) < _ENOUGH_TICKS:
                ticks = self._with_those_that_fit(ticks, finer)
        return sorted(ticks)

    def _with_those_that_fit(self, ticks: list[Tick], values: Iterable[float]) -> list[Tick]:
        kept = list(ticks)
        for share, label in map(self._tick, filter(self.shows, values)):
            new = label_columns(share, label)
            is_clear = all(
                max(new.start - old.stop, old.start - new.stop) >= _LABEL_GAP
                for old in (label_columns(*tick) for tick in kept)
            )
            if is_clear and 0 <= share <= 1 and new.stop <= COLUMNS:
                kept.append((share, label))
        return kept


def _round_values(low: float, high: float, least_step: float = 0) -> list[float]:
    least = max((high - low) / _TICKS, least_step)
    unit = 10.0 ** math.floor(math.log10(least))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= least)
    return [i * step for i in range(math.ceil(low / step), int(high // step) + 1)]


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
        guided = [x for _, x in upright]
        few = [x for curve in plot.curves if len(curve.x) <= _FEW_POINTS for x in curve.x]
        self.x = Axis([x for x, _, _ in rows] + guided, plot.log_x, landmarks=guided + few)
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
