"""A recorded call as Python that a student can paste. Needs no numpy."""

import math
import textwrap
from typing import Any

from msgspec import Struct, msgpack

from grader.core.calls.wire import Kind

# A call of more characters than this is no use to paste, and is shown by the ends of its lists.
_MOST_CHARACTERS = 2000
_ITEMS_AT_THE_ENDS = (4, 2, 1)


class CallSource(Struct, frozen=True, omit_defaults=True):
    function: str
    arguments: list[str]
    tools: list[str]
    is_abbreviated: bool = False


class _Code(str):
    """Text that is already Python."""


def call_source(function: str, arguments: bytes) -> CallSource:
    for ends in (None, *_ITEMS_AT_THE_ENDS):
        writer = _Writer(ends)
        written = [str(writer.literal(value)) for value in writer.decode(arguments)]
        if sum(map(len, written)) <= _MOST_CHARACTERS:
            break
    else:
        written = [textwrap.shorten(text, _MOST_CHARACTERS, placeholder=" …") for text in written]
    return CallSource(function, written, sorted(writer.tools), is_abbreviated=ends is not None)


class _Writer:
    def __init__(self, ends: int | None) -> None:
        self._ends = ends
        self.tools: set[str] = set()

    def decode(self, data: bytes | memoryview) -> Any:
        return msgpack.decode(data, ext_hook=self._extension)

    def _extension(self, kind: int, data: memoryview) -> _Code:
        content = self.decode(data)
        match Kind(kind):
            case Kind.ARRAY:
                return _Code(self._array(*content))
            case Kind.TUPLE:
                return _Code(f"({self._items(content)}{',' if len(content) == 1 else ''})")
            case Kind.RNG:
                return _Code(f"np.random.default_rng({content})")
        name, fields = content
        self.tools.add(name)
        return _Code(name if fields is None else f"{name}({', '.join(map(self.literal, fields))})")

    def _array(self, code: Any, shape: list[int], raw: bytes) -> str:
        if not raw:
            dtype = {"d": "float", "q": "int", "?": "bool"}[code]
            return f"np.zeros({tuple(shape)}, dtype={dtype})"
        return f"np.array({self.literal(memoryview(raw).cast(code, shape).tolist(), short=True)})"

    def _items(self, values: list[Any], short: bool = False) -> str:
        ends = self._ends
        if ends and len(values) > 2 * ends + 1:
            values = [*values[:ends], _Code(f"…({len(values)})…"), *values[-ends:]]
        return ", ".join(self.literal(value, short) for value in values)

    def literal(self, value: Any, short: bool = False) -> str:
        match value:
            case _Code():
                return value
            case list():
                return f"[{self._items(value, short)}]"
            case dict():
                return "{" + ", ".join(f"{k!r}: {self.literal(v)}" for k, v in value.items()) + "}"
            case float() if not math.isfinite(value):
                return f'float("{value}")'
            case float() if short and repr(value).endswith(".0"):
                return repr(value)[:-1]
        return repr(value)
