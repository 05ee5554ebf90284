"""In the worker: notes the values that a rewritten answer computes, without disturbing them."""

import numbers
from itertools import islice
from typing import Any

import numpy as np
from msgspec import msgpack

from grader.core.calls import wire
from grader.core.calls.calling import snapshot
from grader.core.calls.tables import is_table, plain_table

# The kind of a note that says: by this site, an argument had changed.
CHANGED = "changed"
# The last item of a value that was cut short.
CUT = "…"
_MOST_ITEMS, _MOST_DEPTH, _MOST_BYTES = 200, 6, wire.MAX_MESSAGE_BYTES // 4
_ITEMS_OF_A_LARGE_ARRAY = 8
_ARRAY_KINDS = {"b": "bool", "i": "int", "u": "int", "f": "float"}


class Watcher:
    def __init__(self) -> None:
        self.seen: list[wire.Seen] = []
        self._bytes = 0
        self._guarded: Any = None
        self._before: Any = None

    def guard(self, arguments: tuple[Any, ...]) -> None:
        self._guarded, self._before = arguments, snapshot(arguments)

    @property
    def has_room(self) -> bool:
        return len(self.seen) + 1 < wire.MAX_SEEN and self._bytes < _MOST_BYTES

    def __call__(self, site: int, value: Any) -> Any:
        if self.has_room:
            if self._guarded is not None and snapshot(self._guarded) != self._before:
                self._guarded = None
                self.seen.append(wire.Seen(site, CHANGED, msgpack.encode(None)))
            data = msgpack.encode(_Copier().copy(value, _MOST_DEPTH))
            self._bytes += len(data)
            self.seen.append(wire.Seen(site, _kind(value), data))
        return value


def _kind(value: Any) -> str:
    """Such as "float", "int array", "list" or "tool": a function that the grader handed in."""
    if isinstance(value, np.ndarray) and value.ndim:
        shape = "array" if value.ndim == 1 else "table"
        return f"{_ARRAY_KINDS.get(value.dtype.kind, 'object')} {shape}"
    if isinstance(value, np.ndarray | np.generic):
        return _ARRAY_KINDS.get(value.dtype.kind, "other")
    for kind in (bool, int, float, str, list, tuple, dict, set, range):
        if isinstance(value, kind):
            return kind.__name__
    if isinstance(value, np.random.Generator):
        return "rng"
    if callable(value):
        is_ours = str(getattr(value, "__module__", "")).startswith("exercises.")
        return "tool" if is_ours else "function"
    return "none" if value is None else "other"


class _Copier:
    """Plain data of a bounded size. Unlike a returned value, an iterator must not be used up."""

    def __init__(self) -> None:
        self._room = _MOST_ITEMS

    def copy(self, value: Any, depth: int) -> Any:
        self._room -= 1
        if type(value) is np.ndarray and value.dtype.char in "?lqd" and value.size <= self._room:
            self._room -= value.size
            return value.tolist() if value.size or value.ndim < 2 else []
        if is_table(value):
            return self._table(value, depth)
        match value:
            case None:
                return None
            case float():
                return float(value)
            case bool() | np.bool_():
                return bool(value)
            case numbers.Integral() if abs(int(value)) < 2**63:
                return int(value)
            case np.floating():
                return float(value)
            case str():
                return value[:60].encode(errors="replace").decode()
            case np.ndarray() if not value.ndim:
                return self.copy(value.item(), depth - 1) if depth else CUT
            case dict() if depth:
                keys = list(islice(value, max(self._room, 0)))
                return {self._key(key): self.copy(value[key], depth - 1) for key in keys}
            case list() | tuple() | set() | range() | np.ndarray() if depth:
                return self._items(value, depth)
        return msgpack.Ext(int(wire.Kind.OPAQUE), type(value).__name__[:60].encode())

    def _table(self, table: Any, depth: int) -> Any:
        corner = table.head(_ITEMS_OF_A_LARGE_ARRAY // 2)
        plain = plain_table(corner if table.ndim == 1 else corner.iloc[:, :_ITEMS_OF_A_LARGE_ARRAY])
        if len(corner) < len(table) and type(plain) is list:
            plain.append(CUT)
        elif len(corner) < len(table):
            plain["index"].append(CUT)
            plain["values"].append([CUT] * len(plain["columns"]) if table.ndim == 2 else CUT)
        return self.copy(plain, depth)

    def _key(self, key: Any) -> str:
        return str(self.copy(key, 1))

    def _items(self, values: Any, depth: int) -> list[Any]:
        is_large = isinstance(values, np.ndarray) and values.size > _MOST_ITEMS
        items: list[Any] = []
        for value in values:
            if self._room <= 0 or (is_large and len(items) == _ITEMS_OF_A_LARGE_ARRAY):
                return [*items, CUT]
            items.append(self.copy(value, depth - 1))
        return items
