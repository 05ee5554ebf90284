"""Plain values as short text."""

from typing import Any

from grader.core.calls.wire import ITSELF, Opaque
from grader.verdicts.tables import is_table

_LIMIT = 600


def show(value: Any, digits: int = 6, as_tuple: bool = False) -> str:
    text = _show(value, digits)
    if as_tuple and type(value) is list and len(value) > 1:
        text = f"({text[1:-1]})"
    return text if len(text) <= _LIMIT else text[:_LIMIT] + " …"


def digits_to_tell_apart(got: Any, due: Any) -> int:
    return next((digits for digits in (6, 9) if _show(got, digits) != _show(due, digits)), 13)


def _show(value: Any, digits: int) -> str:
    match value:
        case float():
            # Six decimals as in the lectures, but a small value keeps its significant digits.
            tiny = 1e-12 < abs(value) < 1e-3
            return repr(float(f"{value:.{digits}g}") if tiny else round(value, digits) + 0.0)
        case list():
            # A large matrix is cut to its first row anyway.
            is_wide = bool(value) and type(value[0]) is list and len(value[0]) > _LIMIT // 3
            items = value[: 1 if is_wide else _LIMIT]
            return "[" + ", ".join(_show(item, digits) for item in items) + "]"
        case dict() if is_table(value):
            return _table(value, digits)
        case str() if value == ITSELF:
            return "self"
        case dict():
            return "{" + ", ".join(f"{k!r}: {_show(v, digits)}" for k, v in value.items()) + "}"
        case Opaque():
            return f"<{value.type_name}>"
    return repr(value)


def _table(table: dict[str, Any], digits: int) -> str:
    index, rows = table["index"][:_LIMIT], table["values"][:_LIMIT]
    labels = "" if index == list(range(len(index))) else f", index={_show(index, digits)}"
    if "columns" not in table:
        return f"Series({_show(rows, digits)}{labels})"
    columns = [
        f"{_show(name, digits)}: {_show([row[n] for row in rows], digits)}"
        for n, name in enumerate(table["columns"][:_LIMIT])
    ]
    return f"DataFrame({{{', '.join(columns)}}}{labels})"
