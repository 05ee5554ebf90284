"""Compares plain values in stages: type, then shape, then numbers."""

import math
from collections.abc import Iterator
from typing import Any

from grader.core.calls.wire import TABLE, Opaque
from grader.core.pack import TOLERANCE
from grader.findings import Finding
from grader.verdicts import tables

Path = tuple[int | str, ...]


def type_name(value: Any) -> str:
    if isinstance(value, Opaque):
        return value.type_name
    if tables.is_table(value):
        return str(value[TABLE])
    names = {list: "sequence", dict: "dict", str: "str", type(None): "None"}
    return names.get(type(value), "number")


def shape(value: Any) -> list[int] | None:
    """As numpy would give it, or None if the value is ragged."""
    if type(value) is not list:
        return []
    inner = [shape(item) for item in value] or [[]]
    if inner[0] is None or any(other != inner[0] for other in inner):
        return None
    return [len(value), *inner[0]]


def leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    if type(value) is list:
        for index, item in enumerate(value):
            yield from leaves(item, (*path, index))
    elif tables.is_table(value):
        for place, cell in tables.cells(value):
            yield from leaves(cell, (*path, *place))
    elif type(value) is dict:
        for key in sorted(value):
            yield from leaves(value[key], (*path, key))
    else:
        yield path, value


def _bare(got: Any) -> Any:
    """Where an array is due, a table's labels do not matter."""
    return got["values"] if tables.is_table(got) else got


def close(got: Any, due: Any, relative: float = TOLERANCE, absolute: float = TOLERANCE) -> bool:
    """Equal in form, and in value up to rounding. nan equals nan."""
    if type(due) is list:
        got = _bare(got) if type(got) is dict else got
        return (
            type(got) is list
            and len(got) == len(due)
            and (got == due or all(close(g, d, relative, absolute) for g, d in zip(got, due)))
        )
    if type(due) is dict:
        return (
            type(got) is dict
            and got.keys() == due.keys()
            and all(close(got[key], due[key], relative, absolute) for key in due)
        )
    if isinstance(due, int | float) and isinstance(got, int | float):
        same = math.isclose(got, due, rel_tol=relative, abs_tol=absolute)
        return same or (math.isnan(got) and math.isnan(due))
    return bool(got == due)


def form_difference(got: Any, due: Any, path: Path = ()) -> Finding | None:
    """The first difference in type or shape."""
    got = _bare(got) if type(due) is list else got
    got_type, due_type = type_name(got), type_name(due)
    at = {"path": list(path)}
    if (got is None) != (due is None):
        return Finding("none_returned" if got is None else "none_due", at)
    if got_type != due_type and {got_type, due_type} != {"number", "sequence"}:
        return Finding("type", {**at, "got_type": got_type, "due_type": due_type})
    if due_type in ("DataFrame", "Series") and tables.is_table(due):
        if not tables.is_table(got):
            return Finding("type", {**at, "got_type": "object", "due_type": due_type})
        both = zip(tables.cells(got), tables.cells(due))
        in_cells = (form_difference(g, d, (*path, *place)) for (place, g), (_, d) in both)
        return tables.frame_difference(got, due, at) or next(filter(None, in_cells), None)
    if due_type == "dict":
        if got.keys() != due.keys():
            return Finding("keys", {**at, "got_keys": list(got)[:10], "due_keys": list(due)})
        pairs = [(key, got[key], due[key]) for key in due]
    elif "sequence" in (got_type, due_type):
        got_shape, due_shape = shape(got), shape(due)
        if got_shape is not None and due_shape is not None and got_shape != due_shape:
            return Finding("shape", {**at, "got_shape": got_shape, "due_shape": due_shape})
        if got_type != due_type:
            return Finding("type", {**at, "got_type": got_type, "due_type": due_type})
        if len(got) != len(due):
            return Finding("length", {**at, "got_length": len(got), "due_length": len(due)})
        pairs = [(index, *pair) for index, pair in enumerate(zip(got, due))]
    else:
        return None
    inner = (form_difference(g, d, (*path, key)) for key, g, d in pairs)
    return next((finding for finding in inner if finding), None)


def difference(got: Any, due: Any, relative: float, absolute: float, path: Path = ()) -> Finding:
    """Why two values are not close: the form, or else the first entry that differs."""
    if finding := form_difference(got, due, path):
        return finding
    where, g, d = next(
        (where, g, d)
        for (_, g), (where, d) in zip(leaves(got), leaves(due, path))
        if not close(g, d, relative, absolute)
    )
    return Finding("value", {"path": list(where), "got": g, "due": d})
