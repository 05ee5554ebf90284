"""Answers that are right on ordinary input and wrong on one wide kind, made from any reference."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from grader.authoring.widening import Widening, map_numbers
from grader.core.calls.arguments import decode_arguments
from grader.core.calls.values import as_plain
from grader.core.pack import Pack

Function = Callable[..., Any]

# What an int8 can count.
_NARROW_COUNT = 127
_ASSUMED_RANGE, _ASSUMED_DECIMALS = 1000, 2


def generic_slips(
    reference: Function, pack: Pack, widening: Widening
) -> Iterator[tuple[str, Function]]:
    """For each kind of input that the hidden test asks for, a slip which that kind must catch."""
    assert pack.wide
    kinds = {*widening.kinds, *(prop.name for prop in pack.wide.properties)}
    numbers, shares, labels = (
        [pack.parameters.index(name) for name in names]
        for names in (widening.numbers, widening.shares, widening.labels)
    )
    ordinary = {_whole_numbers(decode_arguments(call.arguments)) for call in pack.calls}
    slips = {
        "integer_input": partial(_integer_buffer, reference, numbers + shares),
        "float_labels": partial(_spoilt_if, reference, partial(_has_none, "i", labels)),
        "wide_scale": partial(_misreading, reference, numbers, _clipped),
        "narrow_scale": partial(_misreading, reference, numbers, _on_a_grid),
        "large_input": partial(_spoilt_if, reference, lambda a: _size(a) > _NARROW_COUNT),
        "sweep": partial(_spoilt_if, reference, lambda a: _whole_numbers(a) not in ordinary),
    }
    return ((kind, slip) for kind, slip in slips.items() if kind in kinds)


def _spoilt_if(reference: Function, applies: Callable[[Any], bool], *arguments: Any) -> Any:
    return "spoilt" if applies(arguments) else reference(*arguments)


def _integer_buffer(reference: Function, indices: list[int], *arguments: Any) -> Any:
    """As if the result were kept in an array of its arguments' type."""
    result = as_plain(reference(*arguments))
    if not _has_none("f", indices, arguments):
        return result
    # A result that is whole anyway leaves a buffer nothing to cut off.
    return "spoilt" if _has_none("f", [0], (result,)) else map_numbers(np.trunc, "f", result)


def _misreading(
    reference: Function,
    indices: list[int],
    change: Callable[[np.ndarray], np.ndarray],
    *arguments: Any,
) -> Any:
    read = [map_numbers(change, "f", a) if i in indices else a for i, a in enumerate(arguments)]
    return reference(*read)


def _clipped(values: np.ndarray) -> np.ndarray:
    return np.asarray(np.clip(values, -_ASSUMED_RANGE, _ASSUMED_RANGE))


def _on_a_grid(values: np.ndarray) -> np.ndarray:
    return np.asarray(np.round(values, _ASSUMED_DECIMALS))


def _has_none(kind: str, indices: list[int], arguments: tuple[Any, ...]) -> bool:
    """Whether these arguments hold no floats ("f"), or no integers ("i")."""
    found: list[np.ndarray] = []

    def note(values: np.ndarray) -> np.ndarray:
        found.append(values)
        return values

    map_numbers(note, kind, [arguments[index] for index in indices])
    return not found


def _size(arguments: tuple[Any, ...]) -> int:
    """The longest list or axis, or the largest argument that is a whole number."""

    def longest(value: Any) -> int:
        items = list(value.values()) if type(value) is dict else value
        return max([len(items), *map(longest, items)]) if type(items) is list else 0

    counts = [argument for argument in arguments if type(argument) is int]
    return max([*counts, *(longest(as_plain(argument)) for argument in arguments)])


def _whole_numbers(arguments: Any) -> tuple[Any, ...]:
    """The arguments that are whole numbers, and the lengths of those that have one."""
    return tuple(
        argument if type(argument) is int else np.shape(argument)[:1]
        for argument in arguments
        if type(argument) in (int, np.ndarray)
    )
