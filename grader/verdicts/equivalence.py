"""Equality up to what a statement leaves open: order, the names of labels, or sign."""

from collections.abc import Callable
from typing import Any

from grader.verdicts import tables
from grader.verdicts.compare import leaves, shape
from grader.verdicts.fingerprints import rounded

IsClose = Callable[[Any, Any], bool]


def _in_any_order(got: Any, due: Any, is_close: IsClose) -> bool:
    """The items of a list, or the rows of an array or a table."""
    if tables.is_table(got) and tables.is_table(due):
        if not is_close(got.get("columns"), due.get("columns")):
            return False
        got, due = _labelled_rows(got), _labelled_rows(due)
    if not (type(got) is type(due) is list and len(got) == len(due)):
        return False
    # Sorted alike, each item's partner is nearly always the first that is left.
    left = sorted(got, key=rounded, reverse=True)
    for item in sorted(due, key=rounded):
        partners = (n for n in reversed(range(len(left))) if is_close(left[n], item))
        if (partner := next(partners, None)) is None:
            return False
        del left[partner]
    return True


def _labelled_rows(table: dict[str, Any]) -> list[Any]:
    """Labels that only count the rows say nothing once the order is free."""
    index, rows = table["index"], table["values"]
    is_numbered = all(type(label) is int for label in index)
    if is_numbered and sorted(index) == list(range(len(rows))):
        return [[row] for row in rows]
    return [list(pair) for pair in zip(index, rows)]


def _with_any_labels(got: Any, due: Any, is_close: IsClose) -> bool:
    """The same things share a label."""
    if type(got) is not list or shape(got) != shape(due):
        return False
    own, right = ([label for _, label in leaves(value)] for value in (got, due))
    return len(own) == len(right) and len({*zip(own, right)}) == len({*own}) == len({*right})


def _negated(value: Any) -> Any:
    if type(value) is list:
        return [_negated(item) for item in value]
    return -value if isinstance(value, int | float) else value


def _with_either_sign(got: Any, due: Any, is_close: IsClose) -> bool:
    return is_close(got, due) or is_close(got, _negated(due))


def _with_rows_of_either_sign(got: Any, due: Any, is_close: IsClose) -> bool:
    is_as_long = type(got) is type(due) is list and len(got) == len(due)
    return is_as_long and all(_with_either_sign(*pair, is_close) for pair in zip(got, due))


def _with_columns_of_either_sign(got: Any, due: Any, is_close: IsClose) -> bool:
    if shape(got) != shape(due) or len(shape(due) or ()) != 2:
        return False
    own, right = ([list(column) for column in zip(*value)] for value in (got, due))
    return _with_rows_of_either_sign(own, right, is_close)


EQUIVALENCES = {
    "order": _in_any_order,
    "labels": _with_any_labels,
    "sign": _with_either_sign,
    "row_signs": _with_rows_of_either_sign,
    "column_signs": _with_columns_of_either_sign,
}
