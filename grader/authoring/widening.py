"""Derives other kinds of input from ordinary ones: integers, other scales, labels as floats."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from grader.core.calls.values import as_plain
from grader.engine.packs.expectations import Input
from grader.verdicts.compare import close

# Powers of two, so that what was exact in floating point stays exact.
SCALES = {"wide_scale": 1024.0, "narrow_scale": 1 / 64}
_WHOLE_FACTORS = (1, 2, 4, 8, 20, 40, 100, 200, 1000)
# A nudge far above rounding error, and how little the answer may then move.
_NUDGE, _STEADY = 1e-11, 1e-8


def map_numbers(change: Callable[[np.ndarray], np.ndarray], kind: str, value: Any) -> Any:
    """`value` with `change` applied to its floats ("f") or its integers ("i"), however nested."""
    match value:
        case np.ndarray() if value.dtype.kind == kind:
            return change(value)
        case float() | int() if np.asarray(value).dtype.kind == kind:
            return change(np.asarray(value)).item()
        case list() | tuple():
            return type(value)(map_numbers(change, kind, item) for item in value)
        case dict():
            return {key: map_numbers(change, kind, item) for key, item in value.items()}
    return value


def _whole(values: np.ndarray) -> np.ndarray:
    return np.asarray(np.rint(values).astype(int))


def _nudged(direction: int, values: np.ndarray) -> np.ndarray:
    """Equal numbers stay equal: only ties that rounding could break are broken."""
    return np.asarray(values * (1 + direction * _NUDGE * np.sin(1000 * values)))


@dataclass(frozen=True)
class Widening:
    """The names of the parameters that a statement lets be of other kinds."""

    numbers: Sequence[str]
    shares: Sequence[str]
    labels: Sequence[str]

    @property
    def kinds(self) -> list[str]:
        wanted = {"integer_input": self.numbers or self.shares, "float_labels": self.labels}
        wanted |= dict.fromkeys(SCALES, self.numbers)
        return [kind for kind, names in wanted.items() if names]

    def inputs(self, reference: Callable[..., Any], given: Input) -> Iterator[Input]:
        derive = _Deriver(reference)
        if self.labels:
            floats = derive.changed(given, self.labels, lambda v: v.astype(float), "i")
            yield replace(floats, kind="float_labels")
        for kind, factor in SCALES.items() if self.numbers else ():
            scaled = derive.scaled(given, self.numbers, factor)
            if derive.is_steady(scaled, self.numbers):
                yield replace(scaled, kind=kind)
        whole_factor = derive.whole_factor(given, self.numbers)
        if whole_factor and "integer_input" in self.kinds:
            whole = derive.scaled(given, self.numbers, whole_factor)
            whole = derive.changed(whole, self.shares, np.rint)
            names = [*self.numbers, *self.shares]
            if derive.is_steady(whole, names):
                yield replace(derive.changed(whole, names, _whole), kind="integer_input")


class _Deriver:
    def __init__(self, reference: Callable[..., Any]) -> None:
        self._reference = reference
        self._parameters = list(inspect.signature(reference).parameters)

    def changed(
        self,
        given: Input,
        names: Sequence[str],
        change: Callable[[np.ndarray], np.ndarray],
        kind: str = "f",
    ) -> Input:
        arguments = list(given.args)
        for index in map(self._parameters.index, names):
            arguments[index] = map_numbers(change, kind, arguments[index])
        return replace(given, args=tuple(arguments))

    def scaled(self, given: Input, names: Sequence[str], factor: float) -> Input:
        return replace(self.changed(given, names, lambda values: values * factor), scale=factor)

    def whole_factor(self, given: Input, names: Sequence[str]) -> int | None:
        """The least that makes all these numbers whole. Rounding could make two of them equal."""
        numbers: list[float] = []

        def collect(values: np.ndarray) -> np.ndarray:
            numbers.extend(values.flat)
            return values

        self.changed(given, names, collect)
        multiples = {factor: np.array(numbers) * factor for factor in _WHOLE_FACTORS}
        is_whole = (f for f, v in multiples.items() if np.all(np.abs(v - np.rint(v)) < 1e-9))
        return next(is_whole, None) if np.isfinite(numbers).all() else None

    def is_steady(self, given: Input, names: Sequence[str]) -> bool:
        """False on a knife edge, where right answers that round differently would disagree."""
        nudged = [self.changed(given, names, partial(_nudged, way)) for way in (0, 1, -1)]
        try:
            with np.errstate(all="ignore"):
                due, *others = [as_plain(self._reference(*each.fresh())) for each in nudged]
        except (ArithmeticError, np.linalg.LinAlgError):
            return False
        return all(close(other, due, _STEADY, _STEADY * max(1, given.scale)) for other in others)
