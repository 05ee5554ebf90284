"""A recorded call as Python that a student can paste. Needs no numpy."""

import math
from typing import Any

from msgspec import Struct, msgpack

from grader.core.calls.wire import Kind


class CallSource(Struct, frozen=True):
    function: str
    arguments: list[str]
    tools: list[str]


class _Code(str):
    """Text that is already Python."""


def call_source(function: str, arguments: bytes) -> CallSource:
    used: set[str] = set()

    def write(kind: int, data: memoryview) -> _Code:
        content = msgpack.decode(data, ext_hook=write)
        match Kind(kind):
            case Kind.ARRAY:
                return _Code(_array(*content))
            case Kind.TUPLE:
                return _Code(f"({_items(content)}{',' if len(content) == 1 else ''})")
            case Kind.RNG:
                return _Code(f"np.random.default_rng({content})")
        name, fields = content
        used.add(name)
        return _Code(name if fields is None else f"{name}({_items(fields)})")

    written = [str(_literal(value)) for value in msgpack.decode(arguments, ext_hook=write)]
    return CallSource(function, written, sorted(used))


def _array(code: Any, shape: list[int], raw: bytes) -> str:
    if not raw:
        dtype = {"d": "float", "q": "int", "?": "bool"}[code]
        return f"np.zeros({tuple(shape)}, dtype={dtype})"
    return f"np.array({_literal(memoryview(raw).cast(code, shape).tolist(), short=True)})"


def _items(values: list[Any], short: bool = False) -> str:
    return ", ".join(_literal(value, short) for value in values)


def _literal(value: Any, short: bool = False) -> str:
    match value:
        case _Code():
            return value
        case list():
            return f"[{_items(value, short)}]"
        case dict():
            return "{" + ", ".join(f"{k!r}: {_literal(v)}" for k, v in value.items()) + "}"
        case float() if not math.isfinite(value):
            return f'float("{value}")'
        case float() if short and repr(value).endswith(".0"):
            return repr(value)[:-1]
    return repr(value)
