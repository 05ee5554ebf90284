"""Compares a DataFrame or a Series in stages: columns, rows, labels, and only then cells."""

from collections.abc import Iterator
from typing import Any

from grader.core.calls.wire import TABLE
from grader.findings import Finding

_LISTED = 10


def is_table(value: Any) -> bool:
    """A worker can send any dict, so the whole form is checked."""
    if type(value) is not dict or value.get(TABLE) not in ("DataFrame", "Series"):
        return False
    index, values, columns = value.get("index"), value.get("values"), value.get("columns")
    if type(index) is not list or type(values) is not list or len(index) != len(values):
        return False
    if value[TABLE] == "Series":
        return len(value) == 3
    if len(value) != 4 or type(columns) is not list:
        return False
    return all(type(row) is list and len(row) == len(columns) for row in values)


def cells(table: dict[str, Any]) -> Iterator[tuple[tuple[Any, ...], Any]]:
    """Each with its place, in the order in which pandas indexes it: the column, then the row."""
    for label, row in zip(table["index"], table["values"]):
        if table[TABLE] == "Series":
            yield (_label(label),), row
        else:
            yield from (((_label(c), _label(label)), v) for c, v in zip(table["columns"], row))


def _label(label: Any) -> int | str:
    return label if type(label) in (int, str) else repr(label)


def frame_difference(
    got: dict[str, Any], due: dict[str, Any], at: dict[str, Any]
) -> Finding | None:
    """In anything but the cells."""
    for part in ("columns", "index"):
        own, right = ([_label(label) for label in table.get(part, ())] for table in (got, due))
        if part == "index" and len(own) != len(right):
            return Finding("table_rows", {**at, "got_length": len(own), "due_length": len(right)})
        if own != right and got.get(part) != due.get(part):
            is_reordered = sorted(map(repr, own)) == sorted(map(repr, right))
            labels = {"got_labels": own[:_LISTED], "due_labels": right[:_LISTED]}
            return Finding(f"table_{part}", {**at, **labels, "is_reordered": int(is_reordered)})
    return None
