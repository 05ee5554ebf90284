"""A recorded call as Python that a student can paste. Needs no numpy."""

import math
import textwrap
from typing import Any

from msgspec import Struct, msgpack

from grader.core.calls.wire import Kind

# A call of more characters than this is no use to paste, and is shown by the ends of its lists.
_MOST_CHARACTERS = 2000
_ITEMS_AT_THE_ENDS = (4, 2, 1)
_TABLES = {1: "pd.Series", 2: "pd.DataFrame"}
_INFERRED_DTYPES = ("int64", "float64", "bool", "str")


class CallSource(Struct, frozen=True, omit_defaults=True):
    function: str
    arguments: list[str]
    tools: list[str]
    is_abbreviated: bool = False
    # What is then done with the object, such as `fit(X, y)` or `centres_`.
    steps: list[str] = []


class _Code(str):
    """Text that is already Python."""


def call_source(function: str, arguments: bytes) -> CallSource:
    for ends in (None, *_ITEMS_AT_THE_ENDS):
        writer = _Writer(ends)
        written = [str(writer.literal(value)) for value in writer.decode(arguments)]
        written, steps = written[: -1 if writer.steps else None], writer.steps
        if sum(map(len, written + steps)) <= _MOST_CHARACTERS:
            break
    else:
        written, steps = (list(map(_shortened, texts)) for texts in (written, steps))
    is_abbreviated = ends is not None or writer.has_left_out
    return CallSource(function, written, sorted(writer.tools), is_abbreviated, steps)


def _shortened(text: str) -> str:
    return textwrap.shorten(text, _MOST_CHARACTERS, placeholder=" …")


class _Writer:
    def __init__(self, ends: int | None) -> None:
        self._ends = ends
        self.tools: set[str] = set()
        self.steps: list[str] = []
        self.has_left_out = False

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
            case Kind.TABLE:
                return _Code(self._table(*content))
            case Kind.LARGE:
                self.has_left_out = True
                maker = "np.array" if content[0] == Kind.ARRAY else _TABLES[len(content[2])]
                return _Code(f"{maker}(…({' × '.join(map(str, content[2]))})…)")
            case Kind.STEPS:
                self.steps = [self._step(*step) for step in content]
                return _Code()
        name, fields = content
        self.tools.add(name)
        return _Code(name if fields is None else f"{name}({', '.join(map(self.literal, fields))})")

    def _step(self, name: str, given: list[Any] | None) -> str:
        return name if given is None else f"{name}({', '.join(map(self.literal, given))})"

    def _table(self, axes: int, index: list[Any], *columns: list[Any]) -> str:
        if axes == 1:
            name, dtype, values = columns[0]
            pieces = [self.literal(values), *_keywords(name, dtype, values)]
        else:
            cells = {name: _Code(self._column(dtype, values)) for name, dtype, values in columns}
            pieces = [self.literal(cells)]
        name, dtype, labels = index
        if labels != list(range(len(labels))) or name is not None:
            made = ", ".join([self.literal(labels), *_keywords(name, dtype, labels)])
            pieces.append(f"index=pd.Index({made})")
        return f"{_TABLES[axes]}({', '.join(pieces)})"

    def _column(self, dtype: str, values: list[Any]) -> str:
        written, keywords = self.literal(values), _keywords(None, dtype, values)
        return f"pd.array({written}, {keywords[0]})" if keywords else written

    def _array(self, code: Any, shape: list[int], raw: Any) -> str:
        if not raw:
            dtype = {"d": "float", "q": "int", "?": "bool", "U": "str", "O": "object"}[code]
            return f"np.zeros({tuple(shape)}, dtype={dtype})"
        if code in "UO":
            made = f"np.array({self.literal(raw)}{', dtype=object' if code == 'O' else ''})"
            return made if len(shape) == 1 else f"{made}.reshape({tuple(shape)})"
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


def _keywords(name: Any, dtype: str, values: list[Any]) -> list[str]:
    has_a_value = any(not (type(value) is float and math.isnan(value)) for value in values)
    keywords = [] if has_a_value and dtype in _INFERRED_DTYPES else [f"dtype={dtype!r}"]
    return keywords if name is None else [*keywords, f"name={name!r}"]
